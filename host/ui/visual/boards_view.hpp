// A frame's boards on the screen: side by side where they fit, and else in rows.
#pragma once

#include "ui/visual/board_view.hpp"

#include <span>
#include <vector>

namespace host::ui::visual {

struct Arrangement {
    Size tiles{};
    /// Where each board is, in those tiles.
    std::vector<Rect> places{};
    /// How many squares are out of view.
    int hidden = 0;
};

/// The arrangement that shows the most in `room` and, of those, has the most boards abreast.
Arrangement arrange(std::span<const Board> boards, Size room, const Abilities& abilities);

/// Draws boards, and remembers how far each has scrolled.
class BoardsView {
public:
    /// Draws them in the middle of `area`.
    void draw(Canvas& canvas, Rect area, std::span<const Board> boards,
              const Arrangement& arrangement);

private:
    /// The first square in view of each board.
    std::vector<Point> corners_;
};

}  // namespace host::ui::visual
