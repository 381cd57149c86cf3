// How much of a board fits in some room, and what goes around it.
#pragma once

#include "ui/visual/canvas.hpp"

namespace host::ui::visual {

/// What a board's layout depends on. Finding it takes a look at every cell, so it is done once.
struct BoardTraits {
    Size cells{};
    // These three are in tiles.
    int title_width = 0;
    int row_label_width = 0;
    int cell_label_width = 0;
    bool has_column_labels = false;
    bool has_grid = false;
    /// It has walls all around, or is made of tiles, so an outline would add nothing.
    bool has_own_edge = false;
};

BoardTraits traits_of(const Board& board);

struct BoardFit {
    enum class Title { none, above, in_outline };

    BoardTraits traits{};
    /// How many columns and rows are in view.
    Size shown{};
    /// From one cell to the next: in tiles or, on a surface that draws shapes, in pixels.
    Size pitch{};
    /// The tiles that it takes with all that is around it, and those of them that the cells take.
    Size tiles{};
    Rect inside{};
    /// The tiles of the cells and of their outline, which loses its top and then its bottom where
    /// rows are short.
    Rect outline{};
    bool has_grid = false;
    Title title = Title::none;

    /// How many cells are out of view.
    [[nodiscard]] int hidden() const {
        return traits.cells.width * traits.cells.height - shown.width * shown.height;
    }
};

/// The heights that a cell may have, in pixels.
struct CellSizes {
    int least = 0;
    int greatest = 0;
    int step = 0;
};

CellSizes cell_sizes(const Abilities& abilities);

/// `side` is one of cell_sizes().
BoardFit fit_board(const BoardTraits& traits, Size room, int side, const Abilities& abilities);

}  // namespace host::ui::visual
