#include "web/router.hpp"

#include "core/words.hpp"
#include "web/failure.hpp"
#include "web/http/url.hpp"
#include "web/limits.hpp"
#include "web/runs/bot_run.hpp"
#include "web/runs/run_routes.hpp"
#include "web/site/games.hpp"
#include "web/site/pictures.hpp"
#include "web/site/players.hpp"
#include "web/site/replays.hpp"
#include "web/site/scores.hpp"

#include <algorithm>
#include <array>

namespace host::web {
namespace {

struct Route {
    std::string_view method;
    /// A star stands for any one part.
    std::string_view pattern;
    Response (*answer)(Server&, const Request&);
};

template <auto answer>
Response of_site(Server& server, const Request& request) {
    return answer(server.site, request);
}

/// Those under api/ are promised to outside programs. Those under page/ are for the pages alone.
constexpr std::array routes{
    Route{"GET", "api/games", of_site<list_games>},
    Route{"GET", "api/scores/*", of_site<list_scores>},
    Route{"WS", "api/play/*", play_as_bot},
    Route{"GET", "page/player", of_site<show_player>},
    Route{"POST", "page/player", of_site<claim_name>},
    Route{"GET", "page/games", of_site<describe_games>},
    Route{"GET", "page/pictures/*", of_site<show_picture>},
    Route{"POST", "page/levels", of_site<list_levels>},
    Route{"GET", "page/scores/*", of_site<show_leaderboard>},
    Route{"GET", "page/replays/*", of_site<show_replay>},
    Route{"GET", "page/runs", list_runs},
    Route{"POST", "page/runs", start_run},
    Route{"WS", "page/runs/*", join_run},
    Route{"POST", "page/runs/*/seat", take_seat},
    Route{"POST", "page/runs/*/remove", remove_run},
};

constexpr std::array page_patterns{"",      "games/*", "scores", "scores/*",
                                   "watch", "player",  "runs/*", "replays/*"};

bool matches(const Request& request, std::string_view pattern) {
    return std::ranges::equal(split(pattern, '/'), request.path,
                              [](const std::string& wanted, const std::string& part) {
                                  return wanted == "*" || wanted == part;
                              });
}

bool is_under(const Request& request, std::string_view first_part) {
    return !request.path.empty() && request.path.front() == first_part;
}

bool has_path_of_page(const Request& request) {
    return !Router::may_wait(request) && !is_under(request, "assets");
}

/// Whether a person will read the answer, and not a program.
bool is_for_page(const Request& request) {
    return request.method == "GET" && has_path_of_page(request);
}

/// The form that asks for the code is posted to the page that was wanted, so that the rest of its
/// link is kept. That is the same as asking for the page with the code.
Request with_posted_code(Request request) {
    if (request.method == "POST" && has_path_of_page(request) &&
        request.body.starts_with("code=")) {
        request.method = "GET";
        request.query.erase("code");
        read_fields(request.body.substr(0, limits::request_head_bytes), request);
    }
    return request;
}

/// Sends the browser to the same page, so that the code is not left on show in its address.
Response redirect_without_code(Request request) {
    request.query.erase("code");
    return {.status = Status::see_other,
            .content_type = "text/plain",
            .headers = {{"Location", target_of(request)}}};
}

}  // namespace

Router::Router(Server& server)
    : server_{server},
      pages_{server.site.settings().installation.shared_files() / "pages"},
      code_{server.site.settings(), server.signer} {}

Response Router::answer(const Request& request) {
    try {
        const ServerSettings& settings = server_.site.settings();
        check_host_and_origin(request, settings);
        Response response = answer_guarded(with_posted_code(request));
        // Browsers keep a cookie for at most 400 days.
        for (auto& [name, value] : response.cookies) {
            value += "; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax";
            value += settings.origin.starts_with("https:") ? "; Secure" : "";
        }
        return response;
    } catch (const std::exception& error) {
        const Refused refused = refusal_for(error, server_.site);
        return error_response(refused.status, refused.what());
    }
}

bool Router::may_wait(const Request& request) {
    return is_under(request, "api") || is_under(request, "page");
}

Response Router::answer_guarded(const Request& request) {
    using enum CodeGuard::Verdict;
    const CodeGuard::Verdict verdict = code_.check(request);
    if (verdict == admitted || verdict == right_code) {
        const bool shows_code = is_for_page(request) && request.query.contains("code");
        Response response = shows_code ? redirect_without_code(request) : route(request);
        if (verdict == right_code) {
            response.cookies.insert(code_.cookie());
        }
        return response;
    }
    const Status status =
        verdict == too_many_guesses ? Status::too_many_requests : Status::forbidden;
    std::string message;
    if (verdict != no_code) {
        message = verdict == wrong_code ? "That is not the code. Check it, and try again."
                                        : "There have been too many wrong codes. Wait a minute.";
    }
    if (is_for_page(request)) {
        return pages_.code_page(status, message);
    }
    throw Refused{status, "{}",
                  message.empty() ? "This server needs its code. Reload the page, or add code=WORD "
                                    "to the address."
                                  : message};
}

Response Router::route(const Request& request) {
    if (is_for_page(request)) {
        const bool is_known = std::ranges::any_of(
            page_patterns, [&](const char* pattern) { return matches(request, pattern); });
        return pages_.index(is_known ? Status::ok : Status::not_found);
    }
    if (request.method == "GET" && is_under(request, "assets")) {
        return pages_.asset(request);
    }
    std::vector<std::string> methods;
    for (const Route& route : routes) {
        if (matches(request, route.pattern)) {
            if (route.method == request.method) {
                return route.answer(server_, request);
            }
            methods.emplace_back(route.method == "WS" ? "a WebSocket" : route.method);
        }
    }
    if (methods.empty()) {
        throw Refused{Status::not_found, "There is no such route."};
    }
    throw Refused{Status::method_not_allowed, "This route takes {}.", join_with_or(methods)};
}

}  // namespace host::web
