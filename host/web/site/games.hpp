// The routes that describe games.
#pragma once

#include "web/http/message.hpp"
#include "web/site/site.hpp"

namespace host::web {

/// A game as the pages know it.
Json game_json(const About& game);

/// GET /api/games
Response list_games(Site& site, const Request& request);

/// GET /page/games
Response describe_games(Site& site, const Request& request);

/// GET /page/pictures/GAME
Response show_picture(Site& site, const Request& request);

/// POST /page/levels
Response list_levels(Site& site, const Request& request);

}  // namespace host::web
