// Who is who. A browser has a token, and a name belongs to the token that claimed it.
#pragma once

#include "scores/claims.hpp"
#include "web/http/message.hpp"
#include "web/site/site.hpp"

#include <optional>
#include <string>

namespace host::web {

/// The claim on the request's `name`, if it is that of the request's token.
std::optional<scores::Claim> claim_of(const Site& site, const Request& request);

/// The request's `name`, as it is stored, if the request's token has claimed it.
std::optional<std::string> player_of(const Site& site, const Request& request);

/// The same, for a request that needs a player. Throws Refused.
std::string require_player(const Site& site, const Request& request);

struct BotName {
    std::string name{};
    bool is_claimed = false;
};

/// The request's `name`, if it is a good one that no other token has claimed. Throws Refused.
BotName bot_name(const Site& site, const Request& request);

/// GET /page/player
Response show_player(Site& site, const Request& request);

/// POST /page/player
Response claim_name(Site& site, const Request& request);

}  // namespace host::web
