// From a save or a recording back to a running game.
#pragma once

#include "session/live_run.hpp"

#include <optional>
#include <string>

namespace host::session {

/// There is no unfinished run.
class NothingToResume : public Error {
public:
    explicit NothingToResume(const std::string& id)
        : Error{"There is no unfinished run{} to resume.", id.empty() ? "" : " of " + id},
          game{id} {}

    /// The id of the game that was asked for, if one was.
    std::string game;
};

/// The installed game that a recording names. Throws recording::Unplayable if there is none.
catalog::Loaded load_recorded_game(Session& session, const recording::Header& header);

/// Locks a save and brings its game to where it ends. Empty if another process has it. If it cannot
/// be used, this throws and the file stays as it was.
std::optional<LiveRun> resume_save(Session& session, const Path& save);

/// The same for the latest unfinished run, of `game` if that is given. Throws
/// NothingToResume.
LiveRun resume_latest(Session& session, const std::optional<std::string>& game);

}  // namespace host::session
