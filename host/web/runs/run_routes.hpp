// The pages' routes for runs.
#pragma once

#include "web/http/message.hpp"
#include "web/runs/server.hpp"

namespace host::web {

/// POST /page/runs
Response start_run(Server& server, const Request& request);

/// GET /page/runs
Response list_runs(Server& server, const Request& request);

/// POST /page/runs/RUN/seat
Response take_seat(Server& server, const Request& request);

/// POST /page/runs/RUN/remove
Response remove_run(Server& server, const Request& request);

/// WS /page/runs/RUN
Response join_run(Server& server, const Request& request);

}  // namespace host::web
