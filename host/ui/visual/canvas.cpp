#include "ui/visual/canvas.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <string_view>

namespace host::ui::visual {
namespace {

char32_t ascii_for(char32_t glyph) {
    constexpr std::u32string_view fancy = U"─│╭╮╰╯━┃■·…›‹●–—‘’“”×░";
    constexpr std::u32string_view plain = U"-|++++=!#.~><*--''\"\"x:";
    static_assert(fancy.size() == plain.size());
    const std::size_t found = fancy.find(glyph);
    return found == std::u32string_view::npos ? U'?' : plain[found];
}

}  // namespace

Canvas::Canvas(Size size, Abilities abilities)
    : size_{size}, abilities_{abilities}, tiles_(index({0, size.height})) {}

std::size_t Canvas::index(Point point) const {
    const int position = point.y * size_.width + point.x;
    return static_cast<std::size_t>(position);
}

void Canvas::replace(Point point, Tile tile) {
    // Overwriting half of a wide glyph erases its other half.
    const std::size_t here = index(point);
    if (tiles_[here].is_covered()) {
        tiles_[here - 1] = {.style = tiles_[here].style};
    } else if (point.x + 1 < size_.width && tiles_[here + 1].is_covered()) {
        tiles_[here + 1].glyph = U' ';
    }
    tiles_[here] = tile;
}

void Canvas::add_mark(Point after, char32_t mark) {
    const Point before{after.x - 1, after.y};
    if (!abilities_.unicode || !area().contains(before)) {
        return;
    }
    auto& marks = tiles_[index(before) - (at(before).is_covered() ? 1 : 0)].marks;
    if (auto* const unused = std::ranges::find(marks, U'\0'); unused != marks.end()) {
        *unused = mark;
    }
}

void Canvas::put(Point point, char32_t glyph, Style style) {
    if (is_control(glyph)) {
        glyph = replacement_character;
    }
    const int width = display_width(glyph);
    if (width == 0) {
        add_mark(point, glyph);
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

void Canvas::fill(Rect area, char32_t glyph, Style style) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            put({x, y}, glyph, style);
        }
    }
}

void Canvas::write(Rect area, const Line& line) {
    if (area.height == 0) {
        return;
    }
    Point point{area.x, area.y};
    for (const Span& span : shorten(line, area.width)) {
        for (const char32_t glyph : to_code_points(span.text)) {
            put(point, glyph, span.style);
            point.x += display_width(glyph);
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
        if (tile.style < Style::outline && tile.glyph != U' ') {
            tile.style = Style::faint;
        } else if (tile.style < Style::outline) {
            tile.style = Style::plain;
        }
    }
    cursor_.reset();
}

void Canvas::set_cursor(Point point) {
    cursor_ = area().contains(point) ? std::optional{point} : std::nullopt;
}

}  // namespace host::ui::visual
