// How the chooser looks: the games at the left, and the selected one's details at the right.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/canvas.hpp"

#include <string>
#include <vector>

namespace host::ui::visual {

struct ChooserState {
    /// Null if a library that did not load is selected, or if the list is empty.
    [[nodiscard]] const GameList::Game* game() const;
    [[nodiscard]] const GameList::Problem* problem() const;
    [[nodiscard]] int count() const { return count_of(list.games) + count_of(list.problems); }

    GameList list{};
    /// The games come first, and then the problems.
    int selected = 0;
    // These three belong to the selected game.
    ChosenOptions options{};
    std::vector<scores::Row> scores{};
    std::string scores_problem{};
    /// The host's messages.
    std::vector<Span> notices{};
};

void draw_chooser(Canvas& canvas, const ChooserState& state);

}  // namespace host::ui::visual
