// How the chooser looks: the games at the left, and the selected one's particulars at the right.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/canvas.hpp"

#include <string>
#include <vector>

namespace host::ui::visual {

struct Showcase {
    /// Null if a library that did not load is selected, or if the shelf is empty.
    [[nodiscard]] const Shelf::Game* game() const;
    [[nodiscard]] const Shelf::Reject* reject() const;
    [[nodiscard]] int count() const { return count_of(shelf.games) + count_of(shelf.rejects); }

    Shelf shelf{};
    /// The games come first, and then the rejects.
    int selected = 0;
    // The selected game's.
    Settings options{};
    std::vector<scores::Row> scores{};
    std::string scores_problem{};
    /// The host's messages.
    std::vector<Span> notices{};
};

void draw_chooser(Canvas& canvas, const Showcase& showcase);

/// The selected game's scores, or why there are none.
Lines describe_scores(const Showcase& showcase, Size room);

}  // namespace host::ui::visual
