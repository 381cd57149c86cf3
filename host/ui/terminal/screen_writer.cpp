#include "ui/terminal/screen_writer.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <cstdlib>
#include <cwchar>
#include <string_view>
#include <utility>

namespace host::ui::terminal {
namespace {

using visual::Canvas;
using visual::Point;
using visual::Tile;

/// Whether a space in this paint is the same as a place that has been cleared.
bool leaves_space_clear(const Paint& paint) {
    return paint.fill == Paint::usual && paint.emphasis != Emphasis::reversed;
}

/// The shorter way to go `count` places in one direction, if the terminal has one.
std::optional<std::string> steps(const Terminfo::Direction& direction, int count) {
    // "ESC [ 4 D" is as short as a sequence with a number gets.
    constexpr int shortest_numbered = 4;
    std::string repeated;
    if (direction.by_many.pattern.empty() ||
        (count * visual::count_of(direction.by_one) <= shortest_numbered &&
         !direction.by_one.empty())) {
        for (int step = 0; step < count; ++step) {
            repeated += direction.by_one;
        }
    } else if (count > 0) {
        return direction.by_many.with(count);
    }
    return repeated.empty() && count > 0 ? std::nullopt : std::optional{repeated};
}

std::string shortest_move(const Terminfo& terminal, std::optional<Point> from, Point to) {
    // "ESC [ 1 ; 1 H" is as short as a sequence with two numbers gets.
    constexpr std::size_t shortest_absolute = 6;
    std::string relative;
    if (from) {
        const auto rows =
            steps(to.y < from->y ? terminal.up : terminal.down, std::abs(to.y - from->y));
        const auto columns =
            steps(to.x < from->x ? terminal.left : terminal.right, std::abs(to.x - from->x));
        relative = rows && columns ? *rows + *columns : "";
    }
    if (!relative.empty() && relative.size() <= shortest_absolute) {
        return relative;
    }
    std::string absolute = terminal.move_to.with(to.y, to.x);
    return relative.empty() || absolute.size() <= relative.size() ? absolute : relative;
}

const std::string& colour_sequence(std::map<short, std::string>& known,
                                   const NumberedSequence& sequence, short colour) {
    const auto [found, is_new] = known.try_emplace(colour);
    if (is_new) {
        found->second = sequence.with(colour);
    }
    return found->second;
}

int library_width(char32_t character) {
    return ::wcwidth(static_cast<wchar_t>(character));
}

}  // namespace

std::string ScreenWriter::draw(const Canvas& canvas) {
    if (!shown_) {
        clear(canvas);
    }
    if (!canvas.cursor()) {
        place_cursor(std::nullopt);
    }
    // A colour takes more bytes than a move of the cursor, so each fill is used once. The one that
    // the last picture ended with comes first.
    std::vector<Change> changes = changes_in(canvas);
    std::ranges::stable_sort(changes, {}, [first = paint_.fill](const Change& change) {
        return std::pair{change.paint.fill != first, change.paint.fill};
    });
    for (const Change& change : changes) {
        put(canvas, change);
    }
    place_cursor(canvas.cursor());
    shown_ = canvas;
    return std::exchange(bytes_, {});
}

void ScreenWriter::clear(const Canvas& canvas) {
    bytes_ += terminal_.plain + terminal_.clear;
    cursor_ = Point{};
    shown_.emplace(canvas.size(), canvas.abilities());
}

std::vector<ScreenWriter::Change> ScreenWriter::changes_in(const Canvas& canvas) {
    // A cleared screen lacks the colour of a theme's page, so it is not the blank canvas.
    const bool lacks_page = !is_page_drawn_ && !leaves_space_clear(paint_of({}));
    is_page_drawn_ = true;
    const auto is_clear = [this](const Tile& tile) {
        return tile.glyph == U' ' && !tile.has_marks && leaves_space_clear(paint_of(tile));
    };
    std::vector<Change> changes;
    for (int y = 0; y < canvas.size().height; ++y) {
        if (!lacks_page && canvas.has_same_row(*shown_, y)) {
            continue;
        }
        for (Point point{0, y}; point.x < canvas.size().width; ++point.x) {
            const Tile& tile = canvas.at(point);
            const Tile& former = shown_->at(point);
            const bool is_same =
                tile == former ? !tile.has_marks : is_clear(tile) && is_clear(former);
            if ((lacks_page || !is_same) && !tile.is_covered()) {
                changes.push_back({point, paint_of(tile)});
            }
        }
    }
    return changes;
}

Paint ScreenWriter::paint_of(const Tile& tile) {
    const auto [known, is_new] = paints_.try_emplace({tile.style, tile.ink, tile.fill});
    if (is_new) {
        known->second = palette_.paint_of(tile.style, tile.ink, tile.fill);
    }
    return known->second;
}

void ScreenWriter::put(const Canvas& canvas, const Change& change) {
    const auto [point, paint] = change;
    const Tile& tile = canvas.at(point);
    const int end = point.x + display_width(tile.glyph);
    const bool ends_row = end == canvas.size().width;
    if (ends_row && point.y + 1 == canvas.size().height && terminal_.scrolls_at_corner) {
        put_in_corner(canvas, point);
        return;
    }
    write_up_to(canvas, point);
    move_to(point);
    if (!suits(tile, paint)) {
        use(paint);
    }
    put_character(canvas, point);
    const bool is_simple = end == point.x + 1 && !tile.has_marks;
    cursor_ = is_simple && !ends_row ? std::optional{Point{end, point.y}} : std::nullopt;
}

void ScreenWriter::put_in_corner(const Canvas& canvas, Point point) {
    const Point before{point.x - 1, point.y};
    if (terminal_.insert_blank.empty() || before.x < 0 || canvas.at(before).is_covered()) {
        return;
    }
    // The character is written one place early, and its neighbour then pushes it into the corner.
    const auto write_before = [&](Point source, const std::string& first) {
        move_to(before);
        use(paint_of(canvas.at(source)));
        bytes_ += first;
        put_character(canvas, source);
        cursor_.reset();
    };
    write_before(point, "");
    write_before(before, terminal_.insert_blank);
}

void ScreenWriter::write_up_to(const Canvas& canvas, Point point) {
    constexpr int widest_gap = 3;
    if (!cursor_ || cursor_->y != point.y || cursor_->x > point.x ||
        point.x - cursor_->x > widest_gap) {
        return;
    }
    std::string gap;
    for (int x = cursor_->x; x < point.x; ++x) {
        const Tile& tile = canvas.at({x, point.y});
        if (tile.is_covered() || tile.glyph >= 0x80 || tile.has_marks ||
            !suits(tile, paint_of(tile))) {
            return;
        }
        gap += static_cast<char>(tile.glyph);
    }
    bytes_ += gap;
    cursor_ = point;
}

void ScreenWriter::put_character(const Canvas& canvas, Point point) {
    const Tile& tile = canvas.at(point);
    if (is_simple(tile.glyph) && !tile.has_marks) {
        bytes_ += to_utf8({&tile.glyph, 1});
        return;
    }
    // Most terminals take widths from the C library, and the layout would shift if it had others.
    if (const int width = display_width(tile.glyph); library_width(tile.glyph) != width) {
        bytes_.append(static_cast<std::size_t>(width), '?');
        return;
    }
    std::u32string marks{canvas.marks_at(point)};
    std::erase_if(marks, [](char32_t mark) { return library_width(mark) != 0; });
    bytes_ += to_utf8(tile.glyph + marks);
}

bool ScreenWriter::suits(const Tile& tile, const Paint& paint) const {
    const bool shows_ink = tile.glyph != U' ' || tile.has_marks ||
                           paint.emphasis == Emphasis::reversed ||
                           paint_.emphasis == Emphasis::reversed;
    return paint.fill == paint_.fill &&
           (!shows_ink || (paint.ink == paint_.ink && paint.emphasis == paint_.emphasis));
}

void ScreenWriter::use(const Paint& paint) {
    const auto is_dropped = [&](auto Paint::*part) {
        return paint.*part != paint_.*part && paint.*part == Paint{}.*part;
    };
    if (is_dropped(&Paint::ink) || is_dropped(&Paint::fill) ||
        (paint.emphasis != paint_.emphasis && paint_.emphasis != Emphasis::none)) {
        bytes_ += terminal_.plain;
        paint_ = {};
    }
    if (paint.emphasis != paint_.emphasis) {
        bytes_ += paint.emphasis == Emphasis::bold  ? terminal_.bold
                  : paint.emphasis == Emphasis::dim ? terminal_.dim
                                                    : terminal_.reversed;
    }
    if (paint.ink != paint_.ink) {
        bytes_ += colour_sequence(inks_, terminal_.ink, paint.ink);
    }
    if (paint.fill != paint_.fill) {
        std::string_view fill = colour_sequence(fills_, terminal_.fill, paint.fill);
        // ECMA-48 takes both colours in one sequence.
        if (paint.ink != paint_.ink && bytes_.ends_with('m') && fill.starts_with("\x1b[")) {
            bytes_.back() = ';';
            fill.remove_prefix(2);
        }
        bytes_ += fill;
    }
    paint_ = paint;
}

void ScreenWriter::move_to(Point point) {
    if (cursor_ == point) {
        return;
    }
    if (!terminal_.moves_in_emphasis && paint_.emphasis != Emphasis::none) {
        use({});
    }
    bytes_ += shortest_move(terminal_, cursor_, point);
    cursor_ = point;
}

void ScreenWriter::place_cursor(std::optional<Point> cursor) {
    if (cursor) {
        move_to(*cursor);
    }
    if (std::exchange(is_cursor_shown_, cursor.has_value()) != cursor.has_value()) {
        bytes_ += cursor ? terminal_.cursor_on : terminal_.cursor_off;
    }
}

}  // namespace host::ui::terminal
