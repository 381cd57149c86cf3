#include "ui/window/module/board_renderer.hpp"

#include <algorithm>

namespace host::ui::window {
namespace {

using visual::Appearance;
using visual::Tone;

/// The space around a tile or a block.
int gap_of(const Rect& cell) {
    return std::max(1, cell.width / 22);
}

}  // namespace

void BoardRenderer::draw(const visual::BoardPicture& board, Point origin, Size tile) {
    const Rect cells = board.pixels.moved(origin);
    const int side = cells.width / board.size.width;
    if (!sprites_.empty() && sprites_.begin()->first.side != side) {
        sprites_.clear();
    }
    if (board.has_outline) {
        brush_.fill_rounded(cells.inset(-3, -3), 5, palette_[Tone::line]);
        brush_.fill_rounded(cells.inset(-2, -2), 4, palette_[Tone::floor]);
    }
    const auto area_of = [&](Point cell) {
        return Rect{cells.x + cell.x * side, cells.y + cell.y * side, side, side};
    };
    auto cell = board.cells.begin();
    for (int y = 0; y < board.size.height; ++y) {
        for (int x = 0; x < board.size.width; ++x, ++cell) {
            Tone ground = (x + y) % 2 == 1 && !board.has_grid ? Tone::odd_floor : Tone::floor;
            if (!board.has_outline && (cell->role == Role::none || cell->is_raised())) {
                ground = Tone::page;
            }
            draw_cell(area_of({x, y}), *cell, palette_[ground]);
        }
    }
    for (int x = 1; board.has_grid && x < board.size.width; ++x) {
        brush_.fill({cells.x + x * side, cells.y, 1, cells.height}, palette_[Tone::line]);
    }
    for (int y = 1; board.has_grid && y < board.size.height; ++y) {
        brush_.fill({cells.x, cells.y + y * side, cells.width, 1}, palette_[Tone::line]);
    }
    if (board.cursor) {
        draw_cursor(area_of(*board.cursor));
    }
    draw_labels(board, cells, tile);
}

void BoardRenderer::draw_labels(const visual::BoardPicture& board, Rect cells, Size tile) {
    const int side = cells.width / board.size.width;
    const int width = std::min(tile.width * 9 / 10, side / 2 + 1);
    const Colour ink = palette_.ink_on(Tone::faint, palette_[Tone::page]);
    const auto draw_label = [&](Rect area, char32_t label) {
        if (label > U' ') {
            brush_.stamp_in_middle(fonts_.draw({{label}, ink, false, width, area.width}), area);
        }
    };
    Rect above{cells.x, cells.y - tile.height - 2, cells.width, tile.height};
    for (const char32_t label : board.column_labels) {
        draw_label(above.cut_left(side), label);
    }
    auto label = board.row_labels.begin();
    for (int y = 0; y < board.size.height; ++y) {
        for (int x = 0; x < board.label_width; ++x) {
            const int left = cells.x - tile.width - (board.label_width - x) * width;
            draw_label({left, cells.y + y * side, width, side}, *label++);
        }
    }
}

Colour BoardRenderer::draw_fill(Rect area, const Appearance& cell, Colour ground) {
    const bool is_fog = cell.role == Role::fog && cell.shape == Shape::none;
    Colour fill = is_fog ? palette_[Tone::fog] : ground;
    fill = cell.fill == Tone::none ? fill : palette_[cell.fill];
    if (!cell.is_raised()) {
        brush_.fill(area, fill);
        return fill;
    }
    brush_.fill(area, ground);
    const Rect face = area.inset(gap_of(area), gap_of(area));
    const int radius = area.width / 10 + 1;
    const int depth = cell.fill == Tone::empty_tile ? 0 : gap_of(area);
    brush_.fill_rounded(face, radius, visual::mix(fill, visual::pure_black, 0.25));
    brush_.fill_rounded({face.x, face.y, face.width, face.height - depth}, radius, fill);
    return fill;
}

void BoardRenderer::draw_cell(Rect area, const Appearance& cell, Colour ground) {
    ground = draw_fill(area, cell, ground);
    if (cell.is_marked) {
        // Green would say that a hazard is something to seek.
        const Colour mark =
            palette_.ink_on(cell.role == Role::hazard ? Tone::red : Tone::green, ground);
        draw_picture(area, {.shape = Shape::outline, .ink = mark, .rim = mark});
    }
    if (cell.is_bare() && cell.role == Role::floor && cell.fill != Tone::none) {
        // A fill hides the floor's checks, so a dot shows where each cell is.
        const int dot = area.width / 10 + 2;
        brush_.fill_rounded(area.centre({dot, dot}), dot, palette_.ink_on(cell.ink, ground));
    }
    const Colour ink = palette_[cell.ink];
    const Colour readable = palette_.ink_on(cell.ink, ground);
    // A wall fills its cell, and leaves no ground to stand out from.
    const bool is_wall = cell.shape == Shape::none && cell.role == Role::wall;
    if (draw_picture(area, {cell.shape, cell.role, 0, ink, is_wall ? ink : readable})) {
        const bool is_hollow = cell.shape == Shape::outline || cell.shape == Shape::ring;
        if (cell.has_label) {
            draw_cell_text(area, cell, is_hollow ? readable : palette_.ink_on(Tone::none, ink));
        }
    } else if (cell.shape != Shape::block &&
               (cell.shape != Shape::none || cell.role != Role::fog)) {
        draw_cell_text(area, cell, readable);
    }
}

bool BoardRenderer::draw_picture(Rect area, Sprite sprite) {
    sprite.side = area.width;
    const auto [found, is_new] = sprites_.try_emplace(sprite);
    if (is_new) {
        found->second = draw_sprite(sprite);
    }
    brush_.stamp(found->second, {area.x, area.y});
    return found->second != nullptr;
}

void BoardRenderer::draw_cell_text(Rect area, const Appearance& cell, Colour colour) {
    if (cell.text.empty()) {
        return;
    }
    const int room = area.width * 3 / 4;
    const bool is_small = cell.shape == Shape::none && cell.role == Role::floor;
    // In a large cell, labels of up to three letters are equally large, and so look like one set.
    const int largest = std::min(area.width * 2 / 5, std::max(area.width / 4, 20));
    const int letter = std::min(is_small ? area.width / 4 : largest, room / cell.text_width);
    brush_.stamp_in_middle(fonts_.draw({.text = cell.text,
                                        .colour = colour,
                                        .is_bold = !is_small,
                                        .letter_width = std::max(1, letter),
                                        .most_width = room}),
                           area);
}

void BoardRenderer::draw_cursor(Rect area) {
    // The inner band, in the page's colour, sets the outer one off from any fill.
    const int width = std::max(2, area.width / 16);
    for (const Tone tone : {Tone::cursor, Tone::page}) {
        const int band = tone == Tone::cursor ? width : 1;
        Rect rest = area;
        for (const Rect& side : {rest.cut_top(band), rest.cut_bottom(band), rest.cut_left(band)}) {
            brush_.fill(side, palette_[tone]);
        }
        brush_.fill({rest.right() - band, rest.y, band, rest.height}, palette_[tone]);
        area = area.inset(band, band);
    }
}

}  // namespace host::ui::window
