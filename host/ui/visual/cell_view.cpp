#include "ui/visual/cell_view.hpp"

#include "core/unicode.hpp"
#include "ui/visual/shape_text.hpp"

#include <array>
#include <utility>

namespace host::ui::visual {
namespace {

/// What goes in a cell's tiles: a character all over, and rows of text in the middle.
struct CellText {
    char32_t ground = U' ';
    std::vector<std::string> rows{};
    Style style = Style::plain;
    Tone ink = Tone::none;
    Tone fill = Tone::none;
};

/// Swaps the ink and the fill. Without colour, that is reverse video.
CellText inverted(CellText text) {
    text.style = Style::selected;
    text.ink = std::exchange(text.fill, text.ink == Tone::none ? Tone::text : text.ink);
    return text;
}

CellText role_as_text(const Appearance& cell, bool has_colour) {
    // In the order of Role. A role shows even if the game gave it no glyph.
    constexpr std::array stand_ins{" ", "·", "#", "@", "o", "$", "*", "&", "|", ">", " "};
    const std::string glyph =
        cell.text.empty() ? stand_ins.at(static_cast<std::size_t>(cell.role)) : to_utf8(cell.text);
    switch (cell.role) {
        case Role::none: return {U' ', {glyph}, Style::plain, cell.ink, cell.fill};
        case Role::floor: return {U' ', {glyph}, Style::faint, cell.ink, cell.fill};
        case Role::fog: return {U'░', {}, Style::faint, cell.ink, cell.fill};
        case Role::wall:
        case Role::body:
            if (has_colour) {
                return {.fill = cell.fill == Tone::none ? cell.ink : cell.fill};
            }
            return display_width(glyph) == 1 ? CellText{to_code_points(glyph).front()}
                                             : CellText{.rows = {glyph}};
        case Role::player: return {U' ', {glyph}, Style::selected, Tone::none, cell.ink};
        case Role::treasure: return {U' ', {glyph}, Style::strong, Tone::none, cell.ink};
        case Role::hazard: return {U' ', {glyph}, Style::plain, Tone::none, cell.ink};
        default: return {U' ', {glyph}, Style::strong, cell.ink, cell.fill};
    }
}

CellText unmarked_text(const Appearance& cell, Size room, const Abilities& abilities) {
    CellText text{U' ', {to_utf8(cell.text)}, Style::strong, cell.ink, cell.fill};
    switch (cell.shape) {
        case Shape::none: return role_as_text(cell, abilities.colour);
        case Shape::glyph: return text;
        case Shape::block: return {U'█', {}, Style::picture, cell.fill, cell.fill};
        case Shape::tile:
            if (!abilities.colour) {
                const bool is_empty = cell.fill == Tone::empty_tile;
                text.rows = {is_empty && cell.text.empty() ? "·" : text.rows.front()};
                text.style = is_empty ? Style::plain : Style::selected;
            }
            return text;
        default: break;
    }
    if (cell.has_label) {
        return inverted(text);
    }
    // Two shapes may differ only in their colour and their glyph.
    if (abilities.colour || cell.text.empty() || cell.shape == Shape::outline) {
        text.rows = shape_as_text(cell.shape, room, abilities.unicode);
    }
    return text;
}

CellText cell_as_text(const Appearance& cell, Size room, const Abilities& abilities) {
    if (cell.is_marked && cell.is_bare()) {
        return {U' ', shape_as_text(Shape::diamond, room, abilities.unicode), Style::strong,
                cell.ink == Tone::faint || cell.ink == Tone::text ? Tone::green : cell.ink,
                cell.fill};
    }
    CellText text = unmarked_text(cell, room, abilities);
    const bool is_solid = cell.is_raised() || cell.has_label || text.ink == Tone::none;
    return cell.is_marked && !is_solid ? inverted(std::move(text)) : text;
}

/// Leaves a gap at the right and at the bottom that looks equally wide, and returns the rest.
Rect leave_gap(Canvas& canvas, Rect area, Tone fill) {
    const Abilities& abilities = canvas.abilities();
    area.width -= area.width > 2 ? 1 : 0;
    if (area.height > 1) {
        const Rect edge = area.cut_bottom(1);
        if (abilities.unicode && (abilities.colour || fill != Tone::empty_tile)) {
            canvas.fill(edge, U'▀', Style::picture);
            canvas.colour(edge, fill, Tone::none);
        }
    }
    return area;
}

/// Puts a sign where it hides no text.
void put_sign(Canvas& canvas, Point point, char32_t sign, const CellText& text) {
    if (canvas.area().contains(point) &&
        (text.rows.empty() || canvas.at(point).glyph == U' ')) {
        canvas.put(point, sign, text.style);
    }
}

}  // namespace

void draw_cell(Canvas& canvas, const CellPlace& place, const Appearance& cell) {
    CellText text = cell_as_text(cell, place.area.size(), canvas.abilities());
    if (text.style == Style::picture && (cell.is_marked || place.has_cursor)) {
        text = {place.has_cursor ? U'░' : U' ', {}, Style::selected, Tone::none, text.fill};
    }
    if (place.has_cursor) {
        text.style = Style::selected;
        text.fill = Tone::cursor;
    }
    const Rect area = cell.is_raised() && !place.is_in_grid
                          ? leave_gap(canvas, place.area, text.fill)
                          : place.area;
    canvas.fill(area, text.ground, text.style);
    const int middle = area.y + (place.area.height - 1) / 2;
    int y = area.y + (place.area.height - count_of(text.rows)) / 2;
    for (const std::string& row : text.rows) {
        canvas.write(Rect{area.x, y++, area.width, 1}.centre({display_width(row), 1}),
                     styled(row, text.style));
    }
    if (cell.is_marked && !cell.is_bare()) {
        put_sign(canvas, {area.right() - 1, area.y}, U'•', text);
    }
    if (place.has_cursor && area.width > 2) {
        put_sign(canvas, {area.x, middle}, U'[', text);
        put_sign(canvas, {area.right() - 1, middle}, U']', text);
    } else if (place.has_cursor) {
        put_sign(canvas, {area.right() - 1, middle}, U'‹', text);
    }
    canvas.colour(area, text.ink, text.fill);
}

}  // namespace host::ui::visual
