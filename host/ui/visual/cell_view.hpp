// One cell of a board, made of characters.
#pragma once

#include "ui/visual/appearance.hpp"
#include "ui/visual/canvas.hpp"

namespace host::ui::visual {

struct CellPlace {
    /// At least 2 by 1.
    Rect area{};
    /// There are grid lines around it, so it needs no gap of its own.
    bool is_in_grid = false;
    bool has_cursor = false;
};

void draw_cell(Canvas& canvas, const CellPlace& place, const Appearance& cell);

}  // namespace host::ui::visual
