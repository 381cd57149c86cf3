// A board on the screen, with its title, its labels and its lines.
#pragma once

#include "ui/visual/board_fit.hpp"
#include "ui/visual/cell_view.hpp"

#include <optional>

namespace host::ui::visual {

struct BoardInView {
    const Board& board;
    const BoardFit& fit;
    /// The first cell that is shown.
    BoardCell first{};
    std::optional<Point> cursor{};
};

/// Draws it from `origin`, and records where its cells are.
void draw_board(Canvas& canvas, Point origin, const BoardInView& view, CellView& cells);

}  // namespace host::ui::visual
