// Stored scores as a list, from which any can be replayed.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/display.hpp"

#include <optional>
#include <string>
#include <vector>

namespace host::ui::visual {

struct ScoreList {
    std::string title{};
    std::vector<scores::Row> rows{};
    /// What is said below the rows, until a key is pressed.
    Span note{};
    /// The id of the score that is selected at first, in place of the best.
    std::optional<std::int64_t> selected{};
};

/// Lets the player look through scores, and watch them.
void browse_scores(Display& display, ScoreList list, const Replayer& replay);

/// Replays the score that has this id. Returns why it cannot be, or an empty text.
Span try_replay(const Replayer& replay, std::int64_t id);

}  // namespace host::ui::visual
