#include "ui/visual/board_fit.hpp"

#include "core/unicode.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

constexpr int widest_row_label = 8;
constexpr int widest_title = 30;

/// Whether each line of sight from outside meets a wall before anything else.
bool is_walled_in(const Board& board) {
    bool has_wall = false;
    const auto meets_wall = [&](Point from, Point step) {
        for (; board.contains(from.x, from.y); from = {from.x + step.x, from.y + step.y}) {
            if (const Cell& cell = board.at(from.x, from.y);
                cell != Cell{} || board.look(from.x, from.y) != Look{}) {
                has_wall = true;
                return cell.role == Role::wall;
            }
        }
        return false;
    };
    for (int x = 0; x < board.width(); ++x) {
        if (!meets_wall({x, 0}, {0, 1}) || !meets_wall({x, board.height() - 1}, {0, -1})) {
            return false;
        }
    }
    for (int y = 0; y < board.height(); ++y) {
        if (!meets_wall({0, y}, {1, 0}) || !meets_wall({board.width() - 1, y}, {-1, 0})) {
            return false;
        }
    }
    return has_wall;
}

int tiles_for(int pixels, int tile) {
    return (pixels + tile - 1) / tile;
}

/// The tiles at the left of a board and above it that its labels take.
Point label_room(const BoardTraits& traits) {
    return {traits.row_label_width > 0 ? traits.row_label_width + 1 : 0,
            traits.has_column_labels ? 1 : 0};
}

BoardFit fit_as_shapes(const BoardTraits& traits, Size room, int side, Size tile) {
    const bool has_title = traits.title_width > 0;
    Point start = label_room(traits);
    start.y += has_title ? 1 : 0;
    const Size shown{
        std::clamp((room.width - start.x) * tile.width / side, 0, traits.cells.width),
        std::clamp((room.height - start.y) * tile.height / side, 0, traits.cells.height)};
    const Rect inside{start.x, start.y, tiles_for(shown.width * side, tile.width),
                      tiles_for(shown.height * side, tile.height)};
    return {.traits = traits,
            .shown = shown,
            .pitch = {side, side},
            .tiles = {inside.right(), inside.bottom()},
            .inside = inside,
            .outline = inside,
            .has_grid = traits.has_grid,
            .title = has_title ? BoardFit::Title::above : BoardFit::Title::none};
}

/// Which sides of an outline are drawn, each as the 1 or 0 tiles that it takes.
struct OutlineSides {
    int sides = 0;
    int top = 0;
    int bottom = 0;
};

/// `spare` is the room that the whole board leaves. A side is left out if the board would fit
/// without it, but not with it.
OutlineSides outline_within(Size spare, int rows) {
    if (spare.width == 0 || spare.width == 1 || (spare.height < 0 && rows <= 4)) {
        return {};
    }
    return {1, spare.height == 0 || spare.height == 1 ? 0 : 1, spare.height == 0 ? 0 : 1};
}

BoardFit fit_as_text(const BoardTraits& traits, Size room, int scale) {
    BoardFit fit{.traits = traits,
                 .pitch = {std::max(2 * scale, traits.cell_label_width + 1), scale},
                 .has_grid = traits.has_grid && scale > 1};
    // A grid has a line after each cell, and the last of those is a side of the outline.
    const int line = fit.has_grid ? 1 : 0;
    const Size whole{traits.cells.width * fit.pitch.width - line,
                     traits.cells.height * fit.pitch.height - line};
    Point start = label_room(traits);
    const bool wants_outline = fit.has_grid || (start == Point{} && !traits.has_own_edge);
    if (traits.title_width > 0) {
        const bool fits_in_outline =
            wants_outline && !fit.has_grid && traits.title_width + 2 <= whole.width;
        fit.title = fits_in_outline ? BoardFit::Title::in_outline : BoardFit::Title::above;
        start.y += fits_in_outline ? 0 : 1;
    }
    room = {room.width - start.x, room.height - start.y};
    OutlineSides outline;
    if (wants_outline) {
        outline = scale > 1 ? OutlineSides{1, 1, 1}
                            : outline_within({room.width - whole.width, room.height - whole.height},
                                             room.height);
    }
    const int rows = std::clamp((room.height - outline.top - outline.bottom + line) / scale, 0,
                                traits.cells.height);
    // A scroll bar takes the place of the outline's right side.
    const int right = outline.sides > 0 || rows < traits.cells.height ? 1 : 0;
    const int columns = std::clamp((room.width - outline.sides - right + line) / fit.pitch.width, 0,
                                   traits.cells.width);
    fit.shown = {columns, rows};
    fit.inside = {start.x + outline.sides, start.y + outline.top,
                  std::max(0, columns * fit.pitch.width - line), std::max(0, rows * scale - line)};
    fit.outline = {start.x, start.y, fit.inside.width + 2 * outline.sides,
                   fit.inside.height + outline.top + outline.bottom};
    fit.tiles = {fit.inside.right() + right, fit.outline.bottom()};
    return fit;
}

}  // namespace

BoardTraits traits_of(const Board& board) {
    BoardTraits traits{
        .cells = {board.width(), board.height()},
        .title_width = std::min(display_width(opening(board.title, 200)), widest_title),
        .has_column_labels = !board.column_labels.empty(),
        .has_grid = board.grid};
    for (const std::string& label : board.row_labels) {
        traits.row_label_width =
            std::clamp(display_width(opening(label, 64)), traits.row_label_width, widest_row_label);
    }
    bool is_all_tiles = !board.looks().empty();
    for (const Look& look : board.looks()) {
        traits.cell_label_width = std::max(traits.cell_label_width, display_width(look.label));
        is_all_tiles = is_all_tiles && look.shape == Shape::tile;
    }
    traits.has_own_edge = is_all_tiles || is_walled_in(board);
    return traits;
}

CellSizes cell_sizes(const Abilities& abilities) {
    const int row = abilities.tile.height;
    return abilities.shapes ? CellSizes{std::max(1, row * 11 / 20), 5 * row, 1}
                            : CellSizes{row, 4 * row, row};
}

BoardFit fit_board(const BoardTraits& traits, Size room, int side, const Abilities& abilities) {
    BoardFit fit = abilities.shapes ? fit_as_shapes(traits, room, side, abilities.tile)
                                    : fit_as_text(traits, room, side / abilities.tile.height);
    if (fit.title == BoardFit::Title::above) {
        fit.tiles.width = std::max(fit.tiles.width, fit.outline.x + traits.title_width);
    }
    fit.tiles = {std::min(fit.tiles.width, room.width), std::min(fit.tiles.height, room.height)};
    return fit;
}

}  // namespace host::ui::visual
