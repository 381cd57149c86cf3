// The route that shows how a stored score was made.
#pragma once

#include "scores/claims.hpp"
#include "scores/contests/rules.hpp"
#include "scores/row.hpp"
#include "web/http/message.hpp"
#include "web/site/site.hpp"

#include <optional>

namespace host::web {

/// While its contest is open, a score's recording is for its player alone. The `viewer` is that
/// player only if the name was theirs at the time: anyone may claim one that a bot has used.
bool may_replay(const scores::Row& score, const scores::Contests& contests,
                const std::optional<scores::Claim>& viewer);

/// GET /page/replays/ID
Response show_replay(Site& site, const Request& request);

}  // namespace host::web
