// Recordings that show a game's author what went wrong.
#pragma once

#include "cli/context.hpp"
#include "recording/recording.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace host::cli {

struct FaultRecording {
    Path file;
    /// The command that replays it.
    std::string command;
};

/// Writes `recording` to the log folder in place of the library's last one with that label. Empty
/// if that cannot be done, which is no reason to hide the failure that it shows.
std::optional<FaultRecording> keep_fault_recording(const Context& context,
                                                   const recording::Recording& recording,
                                                   const Path& library, std::string_view label);

}  // namespace host::cli
