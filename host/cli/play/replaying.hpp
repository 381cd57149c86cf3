// Watching a recording, from the command line or from a score on a screen.
#pragma once

#include "cli/play/screen.hpp"

#include <optional>
#include <string>

namespace host::cli {

struct Viewing {
    /// A file, or the id of a score.
    std::string recording{};
    /// A library to use in place of the installed game.
    std::optional<std::string> library{};
    /// The viewer came from another screen, and goes back to it.
    bool is_from_screen = false;
};

/// Shows a recording, as often as the viewer wants. Throws Error if it cannot be replayed.
void watch_recording(Context& context, Screen& screen, const Viewing& viewing);

/// How a screen has a stored score replayed, with `library` or else the installed game.
ui::Replayer score_replayer(Context& context, Screen& screen,
                            const std::optional<std::string>& library = {});

}  // namespace host::cli
