// A board on the screen: as much of it as fits, around the player.
#pragma once

#include "ui/visual/canvas.hpp"

namespace host::ui::visual {

struct BoardMeasure {
    /// This includes the labels and the outline.
    Size tiles{};
    /// How many squares are out of view.
    int hidden = 0;
};

/// What a board takes when it is given at most `room`.
BoardMeasure measure_board(const Board& board, Size room, const Abilities& abilities);

/// `corner` is the first square in view. The caller keeps it from one frame to the next, so that
/// the board scrolls only when the player nears an edge of the view.
void draw_board(Canvas& canvas, Rect area, const Board& board, Point& corner);

}  // namespace host::ui::visual
