// The keys that a run's screens name, at the top and at the bottom.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/page.hpp"
#include "ui/visual/shown_run.hpp"

namespace host::ui::visual {

inline constexpr Key again_key = key_of(U'r');
inline constexpr Key scores_key = key_of(U's');

/// How a replay is being watched.
struct Pace {
    bool is_paused = false;
    /// The speed is two to the power of this.
    int doublings = 0;
};

// Each gives a page all but its title.
Page play_page(const Canvas& canvas, const ShownRun& run);
Page replay_page(const Canvas& canvas, const ShownRun& run, Pace pace);
Page ending_page(const Canvas& canvas, const ShownRun& run, const Ending& ending);

}  // namespace host::ui::visual
