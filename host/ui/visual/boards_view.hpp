// A frame's boards on the screen: in columns, with cells that are as large as the room allows.
#pragma once

#include "ui/visual/board_fit.hpp"
#include "ui/visual/cell_view.hpp"

#include <optional>
#include <span>
#include <vector>

namespace host::ui::visual {

struct Arrangement {
    struct Place {
        Point origin{};
        BoardFit fit{};
    };

    Size tiles{};
    /// Where each board is, in those tiles.
    std::vector<Place> places{};
    /// How many cells are out of view.
    int hidden = 0;
};

/// Tries a frame's boards in rooms of any size. The cells of all of them are equally high.
class Arranger {
public:
    Arranger(std::span<const Board> boards, const Abilities& abilities);

    /// The largest of cell_sizes() with which every cell is in view, or else the least.
    [[nodiscard]] int largest_side(Size room) const;

    /// The arrangement that shows the most. If it can, it is no higher than the tallest board.
    [[nodiscard]] Arrangement arrange(Size room, int side) const;
    [[nodiscard]] Arrangement arrange(Size room) const { return arrange(room, largest_side(room)); }

private:
    /// A board goes beneath the one before it, unless that makes a column higher than `height`.
    [[nodiscard]] Arrangement arrange_up_to(int height, std::span<const Size> wanted, Size room,
                                            int side) const;

    std::vector<BoardTraits> boards_;
    Abilities abilities_;
};

/// Draws boards, and remembers how far each has scrolled, so that one moves only when it must.
class BoardsView {
public:
    /// Draws them in the middle of `area`.
    void draw(Canvas& canvas, Rect area, std::span<const Board> boards,
              const Arrangement& arrangement, std::optional<BoardCell> cursor);

private:
    /// The first cell in view of each board.
    std::vector<Point> corners_;
    CellView cells_;
};

}  // namespace host::ui::visual
