#include "ui/visual/canvas.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <cstring>
#include <string_view>
#include <type_traits>
#include <utility>

namespace host::ui::visual {
namespace {

char32_t ascii_for(char32_t glyph) {
    constexpr std::u32string_view fancy = U"─│╭╮╰╯━┃■·…›‹●–—‘’“”×░┬┴├┤┼█•★";
    constexpr std::u32string_view plain = U"-|++++=!#.~><*--''\"\"x:+++++#*+";
    static_assert(fancy.size() == plain.size());
    const std::size_t found = fancy.find(glyph);
    return found == std::u32string_view::npos ? U'?' : plain[found];
}

}  // namespace

Canvas::Canvas(Size size, Abilities abilities, Theme theme)
    : size_{size}, abilities_{abilities}, theme_{theme}, tiles_(index({0, size.height})) {}

bool Canvas::has_same_row(const Canvas& other, int y) const {
    static_assert(std::has_unique_object_representations_v<Tile>);
    const std::size_t first = index({0, y});
    const std::size_t end = index({0, y + 1});
    return std::memcmp(tiles_.data() + first, other.tiles_.data() + first,
                       (end - first) * sizeof(Tile)) == 0 &&
           std::equal(marks_.lower_bound(first), marks_.lower_bound(end),
                      other.marks_.lower_bound(first), other.marks_.lower_bound(end));
}

void Canvas::replace(Point first, const Tile& tile, int count) {
    // Overwriting a part of a wide character erases the rest of it.
    const std::size_t start = index(first);
    const std::size_t end = index({first.x + count, first.y});
    for (std::size_t next = end; next < tiles_.size() && tiles_[next].is_covered(); ++next) {
        tiles_[next].glyph = U' ';
    }
    if (tiles_[start].is_covered()) {
        std::size_t before = start;
        while (tiles_[--before].is_covered()) {
            tiles_[before].glyph = U' ';
        }
        tiles_[before] = {.style = tiles_[before].style};
    }
    std::fill_n(&tiles_[start], count, tile);
}

void Canvas::add_mark(Point after, char32_t mark) {
    const Point before{after.x - 1, after.y};
    if (!abilities_.unicode || !area().contains(before)) {
        return;
    }
    const std::size_t place = index(before) - (at(before).is_covered() ? 1 : 0);
    std::u32string& marks = marks_[place];
    // Any that are there already belong to a tile that has been drawn over.
    if (!std::exchange(tiles_[place].has_marks, true)) {
        marks.clear();
    }
    if (marks.size() + 1 < longest_character) {
        marks += mark;
    }
}

void Canvas::put(Point point, char32_t glyph, Style style) {
    int width = 1;
    if (!is_simple(glyph)) {
        glyph = is_control(glyph) ? replacement_character : glyph;
        width = display_width(glyph);
    }
    if (width == 0) {
        return;
    }
    const Point last{point.x + width - 1, point.y};
    if (!area().contains(point) || !area().contains(last)) {
        return;
    }
    if (!abilities_.unicode && glyph >= 0x80) {
        replace(point, {.glyph = ascii_for(glyph), .style = style});
        replace(last, at(point));
        return;
    }
    replace(point, {.glyph = glyph, .style = style});
    if (last != point) {
        replace(last, {.glyph = 0, .style = style});
    }
}

void Canvas::put_whole(Rect room, std::u32string_view parts, Style style) {
    if (room.width == 0 || !area().contains({room.x, room.y}) || room.right() > size_.width) {
        return;
    }
    const Tile tile{.glyph = parts.front(), .has_marks = true, .style = style};
    marks_[index({room.x, room.y})] = parts.substr(1);
    for (int x = room.x; x < room.right(); ++x) {
        replace({x, room.y}, x == room.x ? tile : Tile{.glyph = 0, .style = style});
    }
}

// Terminals disagree on the width of joined parts: some draw a family as one emoji, and others as
// its members in a row. They agree on each part alone, so they get the parts that fit, unjoined.
void Canvas::put_parts(Rect room, std::u32string_view parts, Style style) {
    fill(room, U' ', style);
    for (const char32_t part : parts) {
        const int width = display_width(part);
        if (width > room.width) {
            break;
        }
        if (width > 0) {
            put({room.cut_left(width).x, room.y}, part, style);
        } else if (part != zero_width_joiner && part != emoji_selector) {
            add_mark({room.x, room.y}, part);
        }
    }
}

void Canvas::fill(Rect area, char32_t glyph, Style style) {
    const int left = std::max(0, area.x);
    const int right = std::min(area.right(), size_.width);
    const bool is_kept = is_simple(glyph) && (abilities_.unicode || glyph < 0x80);
    for (int y = std::max(0, area.y); y < std::min(area.bottom(), size_.height); ++y) {
        if (is_kept && left < right) {
            replace({left, y}, {.glyph = glyph, .style = style}, right - left);
            continue;
        }
        for (int x = left; x < right; ++x) {
            put({x, y}, glyph, style);
        }
    }
}

void Canvas::colour(Rect area, Tone ink, Tone fill) {
    for (int y = std::max(0, area.y); y < std::min(area.bottom(), size_.height); ++y) {
        for (int x = std::max(0, area.x); x < std::min(area.right(), size_.width); ++x) {
            tiles_[index({x, y})].ink = ink;
            tiles_[index({x, y})].fill = fill;
        }
    }
}

void Canvas::paste(Point origin, const Canvas& picture) {
    const int width = picture.size_.width;
    for (int y = 0; y < picture.size_.height; ++y) {
        const Point first{origin.x, origin.y + y};
        replace(first, {}, width);
        std::copy_n(&picture.at({0, y}), width, &tiles_[index(first)]);
    }
    for (const auto& [place, marks] : picture.marks_) {
        const int number = static_cast<int>(place);
        marks_[index({origin.x + number % width, origin.y + number / width})] = marks;
    }
}

void Canvas::write(Rect area, const Line& line) {
    if (area.height == 0) {
        return;
    }
    const bool fits = width_of(line) <= area.width;
    const Line shortened = fits ? Line{} : shorten(line, area.width);
    for (const Span& span : fits ? line : shortened) {
        write_span(area, span);
    }
}

void Canvas::write_span(Rect& row, const Span& span) {
    if (!std::holds_alternative<std::monostate>(span.target)) {
        add_region({row.x, row.y, display_width(span.text), 1}, span.target);
    }
    for (std::string_view rest = span.text; !rest.empty();) {
        const std::string_view character = first_character(rest);
        rest.remove_prefix(character.size());
        if (const auto byte = static_cast<unsigned char>(character.front());
            character.size() == 1 && byte < 0x80) {
            put({row.cut_left(1).x, row.y}, byte, span.style);
            continue;
        }
        const Rect room = row.cut_left(display_width(character)).cut_top(1);
        const std::u32string parts = to_code_points(character);
        if (parts.size() == 1) {
            put({room.x, room.y}, parts.front(), span.style);
        } else if (abilities_.shapes) {
            put_whole(room, parts, span.style);
        } else {
            put_parts(room, parts, span.style);
        }
    }
}

void Canvas::write(Rect area, std::span<const Line> lines) {
    for (const Line& line : lines) {
        write(area.cut_top(1), line);
    }
}

void Canvas::outline(Rect area) {
    if (area.width < 2 || area.height < 2) {
        return;
    }
    const int right = area.right() - 1;
    const int bottom = area.bottom() - 1;
    fill({area.x, area.y, area.width, 1}, rule_glyph, Style::outline);
    fill({area.x, bottom, area.width, 1}, rule_glyph, Style::outline);
    fill({area.x, area.y, 1, area.height}, U'│', Style::outline);
    fill({right, area.y, 1, area.height}, U'│', Style::outline);
    put({area.x, area.y}, U'╭', Style::outline);
    put({right, area.y}, U'╮', Style::outline);
    put({area.x, bottom}, U'╰', Style::outline);
    put({right, bottom}, U'╯', Style::outline);
}

void Canvas::panel(Rect area) {
    fill(area, U' ', Style::plain);
    if (abilities_.shapes) {
        panels_.push_back(area);
    } else {
        outline(area);
    }
}

void Canvas::fade() {
    for (Tile& tile : tiles_) {
        if (tile.style < Style::outline && tile.ink == Tone::none && tile.fill == Tone::none) {
            tile.style = tile.glyph == U' ' ? Style::plain : Style::faint;
        }
    }
    cursor_.reset();
    regions_.clear();
}

void Canvas::add_region(Rect area, const Target& target) {
    add_region(region_of(area, {1, 1}, target, {1, 1}));
}

Region Canvas::region_at(Position position) const {
    const auto found = std::find_if(regions_.rbegin(), regions_.rend(), [&](const Region& region) {
        return position.x >= region.top_left.x && position.x < region.bottom_right.x &&
               position.y >= region.top_left.y && position.y < region.bottom_right.y;
    });
    return found == regions_.rend() ? Region{} : *found;
}

Target Canvas::target_at(Position position) const {
    auto [start, end, target, cells] = region_at(position);
    if (auto* const first = std::get_if<BoardCell>(&target)) {
        first->cell.x += static_cast<int>((position.x - start.x) * cells.width / (end.x - start.x));
        first->cell.y +=
            static_cast<int>((position.y - start.y) * cells.height / (end.y - start.y));
    }
    return target;
}

void Canvas::set_cursor(Point point) {
    cursor_ = area().contains(point) ? std::optional{point} : std::nullopt;
}

}  // namespace host::ui::visual
