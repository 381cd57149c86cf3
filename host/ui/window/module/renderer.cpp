#include "ui/window/module/renderer.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <cmath>

namespace host::ui::window {
namespace {

using visual::Style;
using visual::Tile;
using visual::Tone;

/// A tile's height over its width.
constexpr double tile_aspect = 2.2;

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
    palette_ = visual::palette_of(canvas.theme());
    brush_.begin(target);
    brush_.fill({0, 0, target->w, target->h}, palette_[Tone::page]);
    for (const visual::BoardPicture& board : canvas.boards()) {
        boards_.draw(board, grid.origin, grid.tile);
    }
    if (!canvas.boards().empty() && !canvas.panels().empty()) {
        brush_.shade(palette_[Tone::page]);
    }
    for (const Rect& panel : canvas.panels()) {
        draw_panel(panel);
    }
    for (int y = 0; y < canvas.size().height; ++y) {
        draw_text(canvas, y);
    }
    if (const auto cursor = canvas.cursor()) {
        Rect bar = grid.pixels_of({cursor->x, cursor->y, 1, 1}).inset(0, 2);
        brush_.fill(bar.cut_left(grid.tile.width / 5 + 1), ink_of(Style::title));
    }
}

void Renderer::draw_panel(Rect area) {
    const int radius = grid_.tile.width;
    const Rect outside = grid_.pixels_of(area).inset(0, grid_.tile.height / 4);
    brush_.fill_rounded(outside, radius, palette_[Tone::line]);
    brush_.fill_rounded(outside.inset(1, 1), radius - 1, palette_[Tone::panel]);
}

void Renderer::draw_run(Rect area, const Tile& tile) {
    const Rect pixels = grid_.pixels_of(area);
    const int unit = grid_.tile.width;
    if (tile.style == Style::selected) {
        brush_.fill_rounded(
            {pixels.x - unit / 2, pixels.y - 1, pixels.width + unit / 2, pixels.height + 2},
            unit / 2 + 1, palette_[Tone::selection]);
    } else if (tile.style == Style::key) {
        brush_.fill_rounded(pixels.inset(unit / 4, 1), unit / 2, palette_[Tone::key_cap]);
    } else if (tile.glyph == visual::rule_glyph) {
        brush_.fill(pixels.centre({pixels.width, 1}), ink_of(tile.style));
    } else if (tile.glyph == U'│' || tile.glyph == U'┃') {
        brush_.fill(pixels.centre({tile.glyph == U'│' ? 1 : 3, pixels.height}), ink_of(tile.style));
    } else if (is_stroke(tile)) {
        brush_.fill_rounded(pixels.centre({pixels.width - 2, unit}), unit / 3, ink_of(tile.style));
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
        Lettering lettering{.colour = ink_of(first.style),
                            .is_bold = first.style == Style::title || first.style == Style::strong,
                            .letter_width = grid_.tile.width,
                            .most_width = area.width};
        for (visual::Point point{x, y}; point.x < x + count; ++point.x) {
            if (!canvas.at(point).is_covered()) {
                lettering.text.append(1, canvas.at(point).glyph).append(canvas.marks_at(point));
            }
        }
        // A word seldom fills its tiles, and stands at their left to line up with those above it.
        if (are_shaped_together(first.glyph, first.glyph)) {
            area.width = size_of(fonts_.draw(lettering)).width;
        }
        brush_.stamp_in_middle(fonts_.draw(lettering), area);
    }
}

Colour Renderer::ink_of(Style style) const {
    const Tone ink = visual::tone_of(style);
    // Of the page, a panel and a key cap, the last is the nearest to the text's own colour.
    const Tone ground = style == Style::selected ? Tone::selection : Tone::key_cap;
    return ink == Tone::line ? palette_[ink] : palette_.ink_on(ink, palette_[ground]);
}

}  // namespace host::ui::window
