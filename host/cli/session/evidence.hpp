// Recordings that show a game's author what went wrong.
#pragma once

#include "cli/context.hpp"
#include "play/recording.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace host::cli {

struct Evidence {
    Path file;
    /// The command that replays it.
    std::string command;
};

/// Writes `recording` to the log folder as GAME-LABEL.jsonl, in place of an earlier one. Empty if
/// that cannot be done, which is no reason to hide the failure that it shows.
std::optional<Evidence> keep_evidence(const Context& context, const play::Recording& recording,
                                      const Path& library, std::string_view label);

}  // namespace host::cli
