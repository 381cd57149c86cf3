#include "web/site/players.hpp"

#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "web/site/secrets.hpp"
#include "web/site/unfinished_runs.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::web {
namespace {

constexpr const char* token_cookie = "gamehost_token";

std::optional<std::string> token_of(const Request& request) {
    for (const std::string& token : {request.parameter("token"), request.cookie(token_cookie)}) {
        if (is_token(token)) {
            return token;
        }
    }
    return std::nullopt;
}

bool is_held_by(const scores::Claim& claim, const std::optional<std::string>& token) {
    return token && are_equal(claim.token_hash, hash_of(*token));
}

/// `sent` without the spaces around it. Throws Refused unless that is a good name.
std::string good_name(std::string_view sent) {
    std::string name{gamehost::trim(sent)};
    std::optional<std::string> refusal = name_refusal(name);
    if (!refusal && folded_name(name).empty()) {
        refusal = "it has nothing in it that can be seen";
    }
    if (refusal) {
        throw Refused{Status::bad_request, "That name cannot be used: {}. Choose another.",
                      *refusal};
    }
    return name;
}

Json unfinished_runs_json(Site& site, const std::string& player) {
    const std::vector<catalog::Game> games = site.games();
    Json list = Json::array();
    for (const scores::SeatedRun& run : unfinished_runs(site.data(), player)) {
        const auto game =
            std::ranges::find(games, run.game, [](const auto& each) { return each.about.id; });
        list.push_back({{"run", run.run_id},
                        {"game", run.game},
                        {"title", game == games.end() ? run.game : game->about.title},
                        {"contest", run.contest},
                        {"started_at", run.started_at}});
    }
    return list;
}

}  // namespace

std::optional<scores::Claim> claim_of(const Site& site, const Request& request) {
    const std::string name = request.parameter("name");
    const std::optional<std::string> token = token_of(request);
    if (name.empty() || !token) {
        return std::nullopt;
    }
    std::optional<scores::Claim> claim = scores::find_claim(site.data(), name);
    return claim && is_held_by(*claim, token) ? claim : std::nullopt;
}

std::optional<std::string> player_of(const Site& site, const Request& request) {
    const std::optional<scores::Claim> claim = claim_of(site, request);
    return claim ? std::optional{claim->name} : std::nullopt;
}

std::string require_player(const Site& site, const Request& request) {
    if (std::optional<std::string> player = player_of(site, request)) {
        return *std::move(player);
    }
    throw Refused{Status::unauthorized, "{} Choose a name to play under.",
                  request.parameter("name").empty() ? "You have no name yet."
                                                    : "That name is not this browser's."};
}

BotName bot_name(const Site& site, const Request& request) {
    if (!request.query.contains("name")) {
        throw Refused{Status::bad_request, "A bot needs a name. Add name=NAME to the address."};
    }
    std::string name = good_name(request.parameter("name"));
    const std::optional<scores::Claim> claim = scores::find_claim(site.data(), name);
    if (!claim) {
        return {.name = std::move(name)};
    }
    if (!is_held_by(*claim, token_of(request))) {
        throw Refused{Status::forbidden,
                      "The name {} has been claimed. Add its token=TOKEN to the address, or choose "
                      "another name.",
                      in_quotes(name)};
    }
    return {.name = claim->name, .is_claimed = true};
}

Response show_player(Site& site, const Request& request) {
    const std::optional<std::string> token = token_of(request);
    const std::vector<std::string> names =
        token ? scores::claimed_names(site.data(), hash_of(*token)) : std::vector<std::string>{};
    const std::optional<std::string> player = player_of(site, request);
    return json_response({{"names", names},
                          {"token", token && !names.empty() ? Json(*token) : Json()},
                          {"runs", player ? unfinished_runs_json(site, *player) : Json::array()}});
}

Response claim_name(Site& site, const Request& request) {
    const std::string name = good_name(request.json().at("name").get<std::string>());
    const std::string token = token_of(request).value_or(random_token());
    const std::optional<scores::Claim> claim = scores::add_claim(site.data(), name, hash_of(token));
    if (!claim && std::ssize(scores::claimed_names(site.data(), hash_of(token))) <
                      scores::max_names_of_token) {
        throw Refused{Status::unavailable,
                      "The server has {} names, which is its limit. Ask whoever runs it to free "
                      "some.",
                      scores::max_claims};
    }
    if (!claim) {
        throw Refused{Status::too_many_requests,
                      "This browser has {} names, which is the limit. Use one of them, or ask "
                      "whoever runs the server to free some.",
                      scores::max_names_of_token};
    }
    if (!is_held_by(*claim, token)) {
        throw Refused{Status::conflict,
                      "The name {} belongs to another browser. Choose another or, if it is yours, "
                      "ask whoever runs the server to free it.",
                      in_quotes(name)};
    }
    Response response = json_response({{"name", claim->name}});
    // A token in the address must not take the place of the one that holds the browser's names.
    if (token != request.parameter("token")) {
        response.cookies[token_cookie] = token;
    }
    return response;
}

}  // namespace host::web
