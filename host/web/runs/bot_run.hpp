// Runs that a program plays over a WebSocket, exactly as it would through the JSON front end.
#pragma once

#include "web/http/message.hpp"
#include "web/runs/server.hpp"

namespace host::web {

/// WS /api/play/GAME
Response play_as_bot(Server& server, const Request& request);

/// A bot's run has seats from its start only in a contest, and under a claimed name. Any other
/// never waits for the database. This gives seats to the saves that have none, so that whoever has
/// their name can carry them on, unless they are in a contest that is open.
void seat_orphaned_saves(const Site& site);

}  // namespace host::web
