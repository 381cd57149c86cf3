// A user's saves, as something to look through and to remove from.
#pragma once

#include "recording/saves.hpp"
#include "session/session.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace host::session {

/// Its text is safe to print. What a damaged save does not tell is empty.
struct SaveSummary {
    std::string run{};
    std::string game{};
    std::string player{};
    std::string started_at{};
    /// How many commands the player has given.
    std::size_t commands = 0;
    std::optional<std::int64_t> score{};
    /// Why it cannot be resumed, in a sentence. Empty if it can.
    std::string problem{};
    /// Empty for a run that is in no contest.
    std::string contest{};
    /// Empty if the game has no levels, or the save cannot be resumed.
    std::optional<std::int64_t> level{};
};

/// Plays a save through, to see whether it can be resumed. It changes nothing.
SaveSummary summarise_save(Session& session, const recording::SaveFile& save);

/// The save whose run's id is `run`, or else the only one whose id begins so. Throws Error.
recording::SaveFile find_save(const Session& session, std::string_view run);

/// Gives a run up for good. Throws Error if it is being played.
void discard_save(const recording::SaveFile& save);

}  // namespace host::session
