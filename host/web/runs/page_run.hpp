// Runs that are played in a page.
#pragma once

#include "session/start.hpp"
#include "web/runs/server.hpp"

namespace host::web {

/// Starts a run, and returns its id. Of `seats`, this fills in all but who has them.
std::string start_page_run(Server& server, const session::Plan& plan,
                           const scores::SeatedRun& seats);

/// Picks a run up from its save, unless it is being played already.
ServedRun resume_page_run(Server& server, const scores::SeatedRun& seats);

/// For a run that has no save any more. A failure goes to the log.
void give_up_seats(const DataFolder& data, const std::string& run_id);

/// Who has the seats of a run that was started with this header, if its player has no friend in it.
scores::SeatedRun seats_of(const recording::Header& header);

}  // namespace host::web
