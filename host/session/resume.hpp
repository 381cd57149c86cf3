// From a save or a recording back to a running game.
#pragma once

#include "recording/saves.hpp"
#include "session/live_run.hpp"

#include <optional>
#include <string>
#include <vector>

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

/// The library that a save was played with or, if that has gone, the installed game.
catalog::Loaded load_saved_game(Session& session, const recording::Header& header);

/// The error for a save that is damaged, or does not fit its game.
Error unusable_save(const recording::SaveFile& save, const recording::BadRecording& bad);

/// Locks a save and brings its game to where it ends. If it cannot be used, or another process has
/// it, this throws and the file stays as it was. A caller that has loaded the game may pass it.
LiveRun resume_save(Session& session, const recording::SaveFile& save,
                    std::optional<catalog::Loaded> loaded = {});

/// The same for the latest unfinished run that can be resumed, of `game` if that is given. Why each
/// later one cannot is added to `passed_over`. If none can, the latest one's error is thrown, or
/// NothingToResume.
LiveRun resume_latest(Session& session, const std::optional<std::string>& game,
                      std::vector<Error>& passed_over);

}  // namespace host::session
