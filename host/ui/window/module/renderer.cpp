#include "ui/window/module/renderer.hpp"

#include "ui/window/module/sprites.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <cmath>

namespace host::ui::window {
namespace {

using visual::Style;
using visual::Tile;

/// Whether a tile is drawn as part of a bar or a line.
bool is_stroke(const Tile& tile) {
    return tile.glyph == visual::gauge_glyph || tile.glyph == visual::rule_glyph ||
           tile.glyph == U'│' || tile.glyph == U'┃' || tile.style == Style::track;
}

bool is_same_run(const Tile& one, const Tile& other) {
    const bool has_ground = one.style == Style::key || one.style == Style::selected;
    return one.style == other.style && (has_ground || one.glyph == other.glyph);
}

/// The tiles at the start of `row` that are drawn as one image: those of a character, or of words
/// that are shaped together.
std::span<const Tile> take_lettering(std::span<const Tile> row) {
    std::size_t count = 1;
    for (std::size_t next = 1; next < row.size() && next <= count + 1; ++next) {
        const Tile& tile = row[next];
        if (tile.is_covered() ||
            (tile.style == row[0].style && are_shaped_together(row[0].glyph, tile.glyph))) {
            count = next + 1;
        } else if (tile.glyph != U' ') {
            break;
        }
    }
    return row.first(count);
}

}  // namespace

Grid Grid::for_window(Size pixels) {
    const int width = std::clamp(std::min(pixels.width / 104, pixels.height / 72), 7, 32);
    const Size tile{width, static_cast<int>(std::lround(width * tile_aspect))};
    // The first and last rows keep clear of the window's edges.
    const int rows = std::max(0, pixels.height - tile.width) / tile.height;
    return {.tiles = {pixels.width / tile.width, rows},
            .tile = tile,
            .origin = {pixels.width % tile.width / 2, (pixels.height - rows * tile.height) / 2}};
}

void Renderer::draw(SDL_Surface* target, const Grid& grid, const visual::Canvas& canvas) {
    grid_ = grid;
    brush_.begin(target);
    brush_.fill({0, 0, target->w, target->h}, palette_.page);
    for (const visual::BoardPicture& board : canvas.boards()) {
        draw_board(board);
        if (!canvas.panels().empty()) {
            brush_.shade(palette_.page);
        }
    }
    for (const Rect& panel : canvas.panels()) {
        draw_panel(panel);
    }
    for (int y = 0; y < canvas.size().height; ++y) {
        draw_text(canvas, y);
    }
    if (const auto cursor = canvas.cursor()) {
        Rect bar = grid.pixels_of({cursor->x, cursor->y, 1, 1}).inset(0, 2);
        brush_.fill(bar.cut_left(grid.tile.width / 5 + 1), palette_.ink_of(Style::title));
    }
}

void Renderer::draw_panel(Rect area) {
    const int radius = grid_.tile.width;
    const Rect outside = grid_.pixels_of(area).inset(0, grid_.tile.height / 4);
    brush_.fill_rounded(outside, radius, palette_.outline);
    brush_.fill_rounded(outside.inset(1, 1), radius - 1, palette_.panel);
}

void Renderer::draw_run(Rect area, const Tile& tile) {
    const Rect pixels = grid_.pixels_of(area);
    const int unit = grid_.tile.width;
    if (tile.style == Style::selected) {
        brush_.fill_rounded(
            {pixels.x - unit / 2, pixels.y - 1, pixels.width + unit / 2, pixels.height + 2},
            unit / 2 + 1, palette_.selection);
    } else if (tile.style == Style::key) {
        brush_.fill_rounded(pixels.inset(unit / 4, 1), unit / 2, palette_.key_cap);
    } else if (tile.glyph == visual::rule_glyph) {
        brush_.fill(pixels.centre({pixels.width, 1}), palette_.ink_of(tile.style));
    } else if (tile.glyph == U'│' || tile.glyph == U'┃') {
        brush_.fill(pixels.centre({tile.glyph == U'│' ? 1 : 3, pixels.height}),
                    palette_.ink_of(tile.style));
    } else if (is_stroke(tile)) {
        brush_.fill_rounded(pixels.centre({pixels.width - 2, unit}), unit / 3,
                            palette_.ink_of(tile.style));
    }
}

void Renderer::draw_text(const visual::Canvas& canvas, int y) {
    const Tile* const row = canvas.tiles().data() + std::ptrdiff_t{y} * canvas.size().width;
    for (int start = 0, x = 1; x <= canvas.size().width; ++x) {
        if (x == canvas.size().width || !is_same_run(row[start], row[x])) {
            draw_run({start, y, x - start, 1}, row[start]);
            start = x;
        }
    }
    for (int x = 0, count = 0; x < canvas.size().width; x += count) {
        const std::span tiles = take_lettering({row + x, row + canvas.size().width});
        const Tile& first = tiles.front();
        count = visual::count_of(tiles);
        if (first.glyph == U' ' || is_stroke(first)) {
            continue;
        }
        Rect area = grid_.pixels_of({x, y, count, 1});
        Lettering lettering{.colour = palette_.ink_of(first.style),
                            .is_bold = first.style == Style::title || first.style == Style::strong,
                            .letter_width = grid_.tile.width,
                            .most_width = area.width};
        for (const Tile& tile : tiles) {
            lettering.text += tile.is_covered() ? U"" : tile.code_points();
        }
        // A word seldom fills its tiles, and stands at their left to line up with those above it.
        if (are_shaped_together(first.glyph, first.glyph)) {
            area.width = size_of(fonts_.draw(lettering)).width;
        }
        draw_lettering(area, lettering);
    }
}

void Renderer::draw_board(const visual::BoardPicture& board) {
    Rect room = board.area;
    room.cut_left(board.label_width > 0 ? board.label_width + 1 : 0);
    room.cut_top(board.column_labels.empty() ? 0 : 1);
    room = grid_.pixels_of(room);
    const auto [columns, rows] = board.squares;
    const int side = std::max(1, std::min(room.width / columns, room.height / rows));
    if (side != sprite_side_) {
        sprites_.clear();
        sprite_side_ = side;
    }
    const Rect squares = room.centre({side * columns, side * rows});
    brush_.fill_rounded(squares.inset(-3, -3), 5, palette_.outline);
    brush_.fill_rounded(squares.inset(-2, -2), 4, palette_.fog);
    auto cell = board.cells.begin();
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            draw_square({squares.x + x * side, squares.y + y * side, side, side}, *cell++,
                        (x + y) % 2 == 1);
        }
    }
    draw_labels(board, squares, side);
}

void Renderer::draw_labels(const visual::BoardPicture& board, Rect squares, int side) {
    const int width = std::min(grid_.tile.width * 4 / 5, side / 2 + 1);
    const Colour ink = palette_.ink_of(Style::faint);
    Rect above{squares.x, squares.y - grid_.tile.height - 2, squares.width, grid_.tile.height};
    for (const char32_t label : board.column_labels) {
        draw_glyph(above.cut_left(side), label, width, ink);
    }
    auto label = board.row_labels.begin();
    for (int y = 0; y < board.squares.height; ++y) {
        for (int x = 0; x < board.label_width; ++x) {
            const int left = squares.x - grid_.tile.width - (board.label_width - x) * width;
            draw_glyph({left, squares.y + y * side, width, side}, *label++, width, ink);
        }
    }
}

void Renderer::draw_square(Rect area, const gamehost::Cell& cell, bool is_odd) {
    if (cell.role == gamehost::Role::fog) {
        return;
    }
    brush_.fill(area, is_odd ? palette_.odd_floor : palette_.even_floor);
    const auto [sprite, is_new] = sprites_.try_emplace(cell.role);
    if (is_new) {
        sprite->second = draw_sprite(cell.role, area.width);
    }
    if (sprite->second) {
        brush_.stamp(sprite->second, {area.x, area.y});
    } else if (cell.role != gamehost::Role::floor) {
        draw_glyph(area, cell.glyph, area.width * 9 / 20, palette_.ink_of(Style::plain));
    } else if (cell.glyph != U'.') {
        draw_glyph(area, cell.glyph, area.width / 4, palette_.ink_of(Style::faint));
    }
}

void Renderer::draw_glyph(Rect area, char32_t character, int width, Colour colour) {
    if (character > U' ') {
        draw_lettering(area, {.text = {character},
                              .colour = colour,
                              .letter_width = width,
                              .most_width = std::min(area.width, 2 * width)});
    }
}

void Renderer::draw_lettering(Rect area, const Lettering& lettering) {
    const Image& image = fonts_.draw(lettering);
    const Size size = size_of(image);
    brush_.stamp(
        image, {area.x + (area.width - size.width) / 2, area.y + (area.height - size.height) / 2});
}

}  // namespace host::ui::window
