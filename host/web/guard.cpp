#include "web/guard.hpp"

#include "core/unicode.hpp"
#include "web/http/url.hpp"
#include "web/limits.hpp"

#include <gamehost/words.hpp>

namespace host::web {
namespace {

constexpr const char* code_cookie = "gamehost_code";

/// A phone adds a capital at the start of a word, and a space after it.
std::string plain_code(std::string_view typed) {
    return gamehost::lowercase(gamehost::trim(typed));
}

}  // namespace

void check_host_and_origin(const Request& request, const ServerSettings& settings) {
    const std::string host = gamehost::lowercase(request.host);
    const bool is_public = settings.origin.ends_with("://" + host);
    if (!is_public && !is_own_host(host)) {
        throw Refused{Status::forbidden,
                      "This server does not answer to the name {}. Use its numeric address, or "
                      "have it started with that name as its origin.",
                      in_quotes(request.host)};
    }
    const std::string origin = gamehost::lowercase(request.origin);
    const bool is_direct = !is_public && origin == "http://" + host;
    if (!origin.empty() && origin != settings.origin && !is_direct) {
        throw Refused{Status::forbidden,
                      "This server does not answer pages from {}. If that is its address behind a "
                      "proxy, have it started with that as its origin.",
                      in_quotes(request.origin)};
    }
}

CodeGuard::CodeGuard(const ServerSettings& settings, const Signer& signer)
    : code_{plain_code(settings.code)},
      signature_{signer.sign("code " + code_)},
      may_have_proxy_{!settings.origin.empty()} {}

CodeGuard::Verdict CodeGuard::check(const Request& request) {
    const bool has_cookie = are_equal(request.cookie(code_cookie), signature_);
    if (code_.empty() || has_cookie) {
        return Verdict::admitted;
    }
    if (!request.query.contains("code")) {
        return Verdict::no_code;
    }
    const Clock::time_point now = Clock::now();
    const std::lock_guard lock{mutex_};
    std::erase_if(wrong_codes_, [&](const auto& entry) { return entry.second.is_rested(now); });
    // The client may be made up, unless a proxy has named it, so the address has a limit too.
    const std::string client = may_have_proxy_ ? request.forwarded_for : "";
    Rate& of_client = wrong_codes_of(request.address + " for " + client, 1);
    Rate& of_address = wrong_codes_of(request.address, limits::guessers_behind_proxy);
    if (of_client.next_allowed() > now || of_address.next_allowed() > now) {
        return Verdict::too_many_guesses;
    }
    if (are_equal(plain_code(request.parameter("code")), code_)) {
        return Verdict::right_code;
    }
    of_client.count(now);
    of_address.count(now);
    return Verdict::wrong_code;
}

Rate& CodeGuard::wrong_codes_of(const std::string& sender, int guessers) {
    return wrong_codes_
        .try_emplace(sender, guessers * limits::wrong_codes_a_second,
                     guessers * limits::wrong_codes_at_once)
        .first->second;
}

std::pair<std::string, std::string> CodeGuard::cookie() const {
    return {code_cookie, signature_};
}

}  // namespace host::web
