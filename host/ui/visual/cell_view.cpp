#include "ui/visual/cell_view.hpp"

#include "core/unicode.hpp"
#include "ui/visual/shape_text.hpp"

#include <algorithm>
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

CellText role_as_text(const Appearance& cell, Size room, bool has_colour) {
    // In the order of Role. A role shows even if the game gave it no glyph.
    constexpr std::array stand_ins{" ", "·", "#", "@", "o", "$", "*", "&", "|", ">", " "};
    const std::string glyph =
        cell.text.empty() ? stand_ins.at(static_cast<std::size_t>(cell.role)) : to_utf8(cell.text);
    switch (cell.role) {
        case Role::none: return {U' ', {glyph}, Style::plain, cell.ink, cell.fill};
        case Role::floor: return {U' ', {glyph}, Style::faint, cell.ink, cell.fill};
        case Role::fog:
            if (!cell.is_cover || !has_colour) {
                return {U'░', {}, Style::faint, cell.ink, cell.fill};
            }
            // The smallest cells have no room for a gap, so a square keeps covers apart.
            return room.width > 2 ? CellText{.fill = cell.fill}
                                  : CellText{U' ', {"■"}, Style::picture, cell.fill};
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
        case Shape::none: return role_as_text(cell, room, abilities.colour);
        case Shape::glyph: return text;
        case Shape::block: return {U'█', {}, Style::picture, cell.fill, cell.fill};
        case Shape::tile:
            if (cell.fill == Tone::empty_tile) {
                text.rows = {cell.text.empty() ? "·" : text.rows.front()};
                text.style = Style::plain;
            } else if (!abilities.colour) {
                text.style = Style::selected;
            }
            return text;
        default: break;
    }
    if (cell.has_label) {
        return inverted(text);
    }
    // Two shapes may differ only in their colour and their glyph. A dot would pass for the floor.
    if (abilities.colour || cell.text.empty() || cell.text == U"." ||
        cell.shape == Shape::outline) {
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
    // What has a fill already is marked by a dot alone.
    const bool is_unfilled = text.fill == Tone::none && !cell.is_raised() && !cell.has_label;
    return cell.is_marked && is_unfilled ? inverted(std::move(text)) : text;
}

/// Draws the last half row of a raised cell, which leaves a gap below it as wide as one column.
void draw_lower_edge(Canvas& canvas, Rect edge, Tone fill) {
    const Abilities& abilities = canvas.abilities();
    if (abilities.unicode &&
        (abilities.colour || (fill != Tone::empty_tile && fill != Tone::cover))) {
        canvas.fill(edge, U'▀', Style::picture);
        canvas.colour(edge, fill, Tone::none);
    }
}

/// A blank row gets no ink, which a terminal would have to be sent for nothing.
void colour_row(Canvas& canvas, Rect row, const CellText& text) {
    bool is_blank = canvas.abilities().colour;
    for (Point point{row.x, row.y}; point.x < row.right() && canvas.area().contains(point);
         ++point.x) {
        is_blank = is_blank && canvas.at(point).glyph == U' ';
    }
    if (is_blank) {
        canvas.fill(row, U' ', Style::picture);
    }
    canvas.colour(row, is_blank ? Tone::none : text.ink, text.fill);
}

/// Puts a sign over a blank, or over anything if it `may_hide` that.
void put_sign(Canvas& canvas, Point point, char32_t sign, Style style, bool may_hide) {
    if (canvas.area().contains(point) && (may_hide || canvas.at(point).glyph == U' ')) {
        canvas.put(point, sign, style);
    }
}

void draw_cell(Canvas& canvas, const CellPlace& place, const Appearance& cell) {
    Rect area = place.area;
    Rect edge;
    if (cell.is_raised() && !place.is_in_grid) {
        area.width -= area.width > 2 ? 1 : 0;
        edge = area.cut_bottom(area.height > 1 ? 1 : 0);
    }
    CellText text = cell_as_text(cell, area.size(), canvas.abilities());
    if (cell.shape == Shape::block && (cell.is_marked || place.has_cursor)) {
        text = {place.has_cursor ? U'░' : U' ', {}, Style::selected, Tone::none, text.fill};
    }
    if (place.has_cursor) {
        // Without colour, the cursor turns reverse video on or off.
        text.style = text.style == Style::selected ? Style::strong : Style::selected;
        text.fill = Tone::cursor;
    }
    draw_lower_edge(canvas, edge, text.fill);
    canvas.fill(area, text.ground, text.style);
    const int middle = area.y + (place.area.height - 1) / 2;
    int y = text.rows.size() == 1 ? middle : area.y + (area.height - count_of(text.rows)) / 2;
    for (const std::string& row : text.rows) {
        canvas.write(Rect{area.x, y++, area.width, 1}.centre({display_width(row), 1}),
                     styled(row, text.style));
    }
    const bool has_no_words = text.rows.empty() || text.rows.front() != to_utf8(cell.text);
    if (cell.is_marked && !cell.is_bare()) {
        put_sign(canvas, {area.right() - 1, area.y}, U'•', text.style,
                 has_no_words && (cell.fill != Tone::none || text.rows.empty()));
    }
    if (place.has_cursor && area.width > 2) {
        put_sign(canvas, {area.x, middle}, U'[', text.style, has_no_words);
        put_sign(canvas, {area.right() - 1, middle}, U']', text.style, has_no_words);
    } else if (place.has_cursor) {
        put_sign(canvas, {area.right() - 1, middle}, U'‹', text.style, has_no_words);
    }
    while (area.height > 0) {
        colour_row(canvas, area.cut_top(1), text);
    }
}

}  // namespace

void CellView::draw(Canvas& canvas, const CellPlace& place, const Appearance& cell) {
    constexpr std::size_t most_kinds = 64;
    const Rect area = place.area;
    if (!canvas.area().contains({area.x, area.y}) ||
        !canvas.area().contains({area.right() - 1, area.bottom() - 1})) {
        draw_cell(canvas, place, cell);
        return;
    }
    CellPlace own_place = place;
    own_place.area = area.moved({-area.x, -area.y});
    auto kind = std::ranges::find_if(kinds_, [&](const Kind& known) {
        return known.cell == cell && known.place == own_place &&
               known.picture.abilities() == canvas.abilities();
    });
    if (kind == kinds_.end()) {
        if (kinds_.size() == most_kinds) {
            kinds_.clear();
        }
        kind = kinds_.insert(kinds_.end(), {own_place, cell, {area.size(), canvas.abilities()}});
        draw_cell(kind->picture, own_place, cell);
    }
    canvas.paste({area.x, area.y}, kind->picture);
}

}  // namespace host::ui::visual
