// The play loop: it takes a run from where it stands to its end, or until the player goes away.
#pragma once

#include "play/front_end.hpp"
#include "play/journal.hpp"
#include "play/reloader.hpp"
#include "play/run.hpp"

#include <optional>
#include <string>

namespace host::play {

/// What goes on beside a run. Any of them may be null.
struct Companions {
    Journal* save = nullptr;
    Journal* record = nullptr;
    Reloader* reloader = nullptr;
};

/// A game that failed in the middle of a run.
struct Crash {
    std::string message;
    /// Replaying this fails in the same way.
    Recording reproduction;
};

struct Played {
    /// If set, the save stands where the player can still avoid it, and the record file reproduces
    /// it.
    std::optional<Crash> crash{};
    /// Whether each journal holds the whole run. Failures were reported as they happened.
    bool is_saved = false;
    bool is_recorded = false;
};

/// Plays until the game is over, it fails, or the run is suspended. Every step is written to the
/// journals before it is shown.
Played play(Run& run, FrontEnd& front_end, const Companions& companions, Arrival arrival);

}  // namespace host::play
