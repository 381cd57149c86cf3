// The routes that list scores.
#pragma once

#include "web/http/message.hpp"
#include "web/site/site.hpp"

namespace host::web {

/// GET /api/scores/GAME
Response list_scores(Site& site, const Request& request);

/// GET /page/scores/GAME
Response show_leaderboard(Site& site, const Request& request);

}  // namespace host::web
