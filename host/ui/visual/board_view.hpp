// A board on the screen: as much of it as fits, around the player.
#pragma once

#include "ui/visual/canvas.hpp"

#include <optional>

namespace host::ui::visual {

struct BoardMeasure {
    /// Labels and frame included.
    Size tiles{};
    /// How many squares are out of view.
    int hidden = 0;
};

/// What a board takes when it is given at most `room`.
BoardMeasure measure_board(const Board& board, Size room, const Abilities& abilities);

/// Remembers where it was looking, and scrolls only when the player nears an edge of the view.
class BoardView {
public:
    void draw(Canvas& canvas, Rect area, const Board& board);

private:
    Rect follow_player(const Board& board, Size shown);

    Point corner_;
};

}  // namespace host::ui::visual
