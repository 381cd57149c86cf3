#include "ui/visual/board_view.hpp"

#include "core/unicode.hpp"
#include "ui/visual/page.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace host::ui::visual {
namespace {

constexpr int widest_row_label = 8;

// The height of a drawn square, in rows of text. Below the least, the board scrolls instead.
constexpr double least_scale = 0.55;
constexpr double greatest_scale = 3;

int row_label_width(const Board& board) {
    int width = 0;
    for (const std::string& label : board.row_labels) {
        width = std::max(width, display_width(opening(label, 64)));
    }
    return std::min(width, widest_row_label);
}

/// How a board is fitted to its room.
struct Fitting {
    Size shown{};
    Size tiles{};
    /// Where the first square is, in those tiles.
    Point inside{};
    bool is_outlined = false;
};

bool is_walled_in(const Board& board) {
    for (int y = 0; y < board.height(); ++y) {
        const bool is_edge = y == 0 || y == board.height() - 1;
        for (int x = 0; x < board.width(); x += is_edge ? 1 : std::max(1, board.width() - 1)) {
            if (board.at(x, y).role != Role::wall) {
                return false;
            }
        }
    }
    return true;
}

Fitting fit_as_text(const Board& board, Size room) {
    const int label_width = row_label_width(board);
    const bool has_labels = label_width > 0 || !board.column_labels.empty();
    // The outline is left out if the board would fit without it, but not with it.
    const bool is_outlined = !has_labels && !is_walled_in(board) && room.height > 4 &&
                             room.height != board.height() && room.height != board.height() + 1 &&
                             room.width / 2 != board.width();
    const Point inside = is_outlined ? Point{1, 1}
                                     : Point{label_width > 0 ? label_width + 1 : 0,
                                             board.column_labels.empty() ? 0 : 1};
    const int rows = std::clamp(room.height - inside.y - (is_outlined ? 1 : 0), 0, board.height());
    const int right_edge = is_outlined || rows < board.height() ? 1 : 0;
    const int columns = std::clamp((room.width - inside.x - right_edge) / 2, 0, board.width());
    return {.shown = {columns, rows},
            .tiles = {inside.x + 2 * columns + right_edge, inside.y + rows + (is_outlined ? 1 : 0)},
            .inside = inside,
            .is_outlined = is_outlined};
}

Fitting fit_as_shapes(const Board& board, Size room, double aspect) {
    const int label_width = row_label_width(board);
    const Point inside{label_width > 0 ? label_width + 1 : 0, board.column_labels.empty() ? 0 : 1};
    const double across = std::max(0, room.width - inside.x) / aspect;
    const double down = std::max(0, room.height - inside.y);
    const double scale = std::clamp(std::min(across / board.width(), down / board.height()),
                                    least_scale, greatest_scale);
    // The small terms keep an exact fit from being rounded the wrong way.
    const auto count = [&](double rows) { return static_cast<int>(rows / scale + 1e-6); };
    const auto tiles = [&](double squares) {
        return static_cast<int>(std::ceil(squares * scale - 1e-6));
    };
    const Size shown{std::min(board.width(), count(across)), std::min(board.height(), count(down))};
    return {.shown = shown,
            .tiles = {inside.x + tiles(shown.width * aspect), inside.y + tiles(shown.height)},
            .inside = inside};
}

Fitting fit_board(const Board& board, Size room, const Abilities& abilities) {
    return abilities.shapes ? fit_as_shapes(board, room, abilities.tile_aspect)
                            : fit_as_text(board, room);
}

/// The first of `total` squares to show, changed as little as keeps `player` clear of the edges.
int scroll_axis(int first, int player, int shown, int total) {
    const int margin = shown / 3;
    first = std::min(std::max(first, player + margin + 1 - shown), player - margin);
    return std::clamp(first, 0, total - shown);
}

Point follow_player(const Board& board, Point corner, Size shown) {
    const auto found = std::ranges::find(board, Role::player, &Cell::role);
    const int place = static_cast<int>(found - board.begin());
    const Point player = found != board.end()
                             ? Point{place % board.width(), place / board.width()}
                             : Point{corner.x + shown.width / 2, corner.y + shown.height / 2};
    return {scroll_axis(corner.x, player.x, shown.width, board.width()),
            scroll_axis(corner.y, player.y, shown.height, board.height())};
}

Style style_of(Role role) {
    // In the order of Role.
    constexpr std::array styles{Style::plain, Style::floor,    Style::wall,   Style::player,
                                Style::body,  Style::treasure, Style::hazard, Style::enemy,
                                Style::shot,  Style::exit,     Style::floor};
    return styles.at(static_cast<std::size_t>(role));
}

/// A glyph that takes one tile or two. A role shows even if the game gave it no glyph.
char32_t visible_glyph(const Cell& cell) {
    constexpr std::u32string_view stand_ins = U" ·#@o$*&|> ";
    if (cell.glyph == U' ' || (cell.role == Role::floor && cell.glyph == U'.')) {
        return stand_ins.at(static_cast<std::size_t>(cell.role));
    }
    return display_width(cell.glyph) == 0 ? replacement_character : cell.glyph;
}

void draw_square(Canvas& canvas, Point point, const Cell& cell) {
    const Style style = style_of(cell.role);
    if (cell.role == Role::fog) {
        canvas.fill({point.x, point.y, 2, 1}, U'░', style);
        return;
    }
    const bool is_block = cell.role == Role::wall || cell.role == Role::body;
    const bool has_colour = canvas.abilities().colour;
    const char32_t glyph = is_block && has_colour ? U' ' : visible_glyph(cell);
    canvas.put({point.x + 1, point.y}, is_block && display_width(glyph) == 1 ? glyph : U' ', style);
    canvas.put(point, glyph, style);
}

std::u32string column_labels_of(const Board& board, Rect shown) {
    std::u32string labels = to_code_points(board.column_labels);
    labels.resize(labels.empty() ? 0 : static_cast<std::size_t>(shown.right()), U' ');
    return labels.erase(0, static_cast<std::size_t>(shown.x));
}

/// The label of a row, aligned to the right of `width`.
std::string row_label_of(const Board& board, int y, int width) {
    const auto row = static_cast<std::size_t>(y);
    return pad_left(row < board.row_labels.size() ? opening(board.row_labels[row], 64) : "", width);
}

void draw_as_text(Canvas& canvas, Rect area, const Board& board, const Fitting& fitting,
                  Rect shown) {
    const Point origin{area.x + fitting.inside.x, area.y + fitting.inside.y};
    const int label_width = row_label_width(board);
    if (fitting.is_outlined) {
        canvas.outline(area);
        draw_scroll_bar(canvas, {origin.x, area.bottom() - 1, 2 * shown.width, 1}, shown.x,
                        shown.width, board.width());
    }
    draw_scroll_bar(canvas, {area.right() - 1, origin.y, 1, shown.height}, shown.y, shown.height,
                    board.height());
    int label_x = origin.x;
    for (const char32_t label : column_labels_of(board, shown)) {
        canvas.put({label_x, area.y}, label, Style::faint);
        label_x += 2;
    }
    for (int y = 0; y < shown.height; ++y) {
        if (label_width > 0) {
            canvas.write({area.x, origin.y + y, label_width, 1},
                         styled(row_label_of(board, shown.y + y, label_width), Style::faint));
        }
        for (int x = 0; x < shown.width; ++x) {
            draw_square(canvas, {origin.x + 2 * x, origin.y + y},
                        board.at(shown.x + x, shown.y + y));
        }
    }
}

BoardPicture picture_of(Rect area, const Board& board, Rect shown) {
    BoardPicture picture{.area = area,
                         .squares = shown.size(),
                         .column_labels = column_labels_of(board, shown),
                         .label_width = row_label_width(board)};
    for (int y = shown.y; y < shown.bottom(); ++y) {
        std::u32string label = to_code_points(row_label_of(board, y, picture.label_width));
        label.resize(static_cast<std::size_t>(picture.label_width), U' ');
        picture.row_labels += label;
        for (int x = shown.x; x < shown.right(); ++x) {
            picture.cells.push_back(board.at(x, y));
        }
    }
    return picture;
}

}  // namespace

BoardMeasure measure_board(const Board& board, Size room, const Abilities& abilities) {
    const Fitting fitting = fit_board(board, room, abilities);
    return {
        {std::min(fitting.tiles.width, room.width), std::min(fitting.tiles.height, room.height)},
        board.width() * board.height() - fitting.shown.width * fitting.shown.height};
}

void draw_board(Canvas& canvas, Rect area, const Board& board, Point& corner) {
    const Fitting fitting = fit_board(board, area.size(), canvas.abilities());
    if (fitting.shown.width == 0 || fitting.shown.height == 0) {
        return;
    }
    corner = follow_player(board, corner, fitting.shown);
    const Rect shown{corner.x, corner.y, fitting.shown.width, fitting.shown.height};
    area = area.centre(fitting.tiles);
    if (canvas.abilities().shapes) {
        canvas.add_board(picture_of(area, board, shown));
    } else {
        draw_as_text(canvas, area, board, fitting, shown);
    }
}

}  // namespace host::ui::visual
