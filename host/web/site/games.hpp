// The routes that describe games, and the setups that requests give for them.
#pragma once

#include "session/start.hpp"
#include "web/http/message.hpp"
#include "web/site/site.hpp"

#include <string>
#include <vector>

namespace host::web {

/// A game as the pages know it.
Json game_json(const About& game);

/// The game, options, files and contest of a page's request. Throws Refused, and Json::exception.
session::Plan plan_of(Site& site, const Json& setup);

/// The same for a bot's request, whose query has `set` and `contest`. No option that takes a file
/// can be set, since its value would be a path.
session::Plan plan_of_bot(Site& site, const std::string& game, const Request& request);

/// GET /api/games
Response list_games(Site& site, const Request& request);

/// GET /page/games
Response describe_games(Site& site, const Request& request);

/// GET /page/pictures/GAME
Response show_picture(Site& site, const Request& request);

/// POST /page/levels
Response list_levels(Site& site, const Request& request);

}  // namespace host::web
