// One cell of a board, made of characters.
#pragma once

#include "ui/visual/appearance.hpp"
#include "ui/visual/canvas.hpp"

#include <vector>

namespace host::ui::visual {

struct CellPlace {
    /// At least 2 by 1.
    Rect area{};
    /// There are grid lines around it, so it needs no gap of its own.
    bool is_in_grid = false;
    bool has_cursor = false;

    bool operator==(const CellPlace&) const = default;
};

/// Draws cells. A game has few kinds of them, so it keeps each kind's picture, to copy from then
/// on.
class CellView {
public:
    void draw(Canvas& canvas, const CellPlace& place, const Appearance& cell);

private:
    struct Kind {
        /// At the top left of `picture`.
        CellPlace place;
        Appearance cell;
        Canvas picture;
    };

    std::vector<Kind> kinds_;
};

}  // namespace host::ui::visual
