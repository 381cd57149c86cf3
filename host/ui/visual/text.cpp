#include "ui/visual/text.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <cmath>

namespace host::ui::visual {
namespace {

constexpr std::size_t tab_stop = 8;

Span blanks(int count) {
    return {std::string(static_cast<std::size_t>(std::max(0, count)), ' ')};
}

std::string repeated(char32_t glyph, int count) {
    return to_utf8(std::u32string(static_cast<std::size_t>(count), glyph));
}

/// How many of `glyphs` fit in `width`.
std::size_t count_fitting(std::u32string_view glyphs, int width) {
    std::size_t count = 0;
    while (count < glyphs.size() && (width -= width_of(glyphs[count])) >= 0) {
        ++count;
    }
    return count;
}

std::u32string expand_tabs(std::string_view text) {
    std::u32string glyphs;
    for (const char32_t glyph : to_code_points(text)) {
        if (glyph == U'\t') {
            glyphs.append(tab_stop - glyphs.size() % tab_stop, U' ');
        } else {
            glyphs += glyph;
        }
    }
    return glyphs;
}

/// Where a line should end, if only the first `fitting` glyphs have room. A word that is longer
/// than the line is mostly a path, and reads best when it is cut after a separator.
std::size_t break_in(std::u32string_view glyphs, std::size_t fitting) {
    const std::size_t first_letter = glyphs.substr(0, fitting).find_first_not_of(U' ');
    const auto follows_it = [&](std::size_t place) {
        return place != std::u32string_view::npos && place > first_letter;
    };
    if (const std::size_t space = glyphs.rfind(U' ', fitting); follows_it(space)) {
        return space;
    }
    const std::size_t separator = glyphs.find_last_of(U"/\\", fitting - 1);
    return follows_it(separator) ? separator + 1 : fitting;
}

void wrap_paragraph(std::u32string_view rest, int width, Style style, Lines& lines) {
    do {
        const std::size_t fitting = std::max<std::size_t>(1, count_fitting(rest, width));
        const std::size_t end = fitting < rest.size() ? break_in(rest, fitting) : fitting;
        lines.push_back(styled(to_utf8(rest.substr(0, end)), style));
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(U' ', end)));
    } while (!rest.empty());
}

}  // namespace

Line styled(std::string text, Style style) {
    Line line;
    line.push_back({std::move(text), style});
    return line;
}

int width_of(char32_t glyph) {
    return glyph < 0x80 || is_control(glyph) ? 1 : display_width(glyph);
}

int width_of(const Line& line) {
    int width = 0;
    for (const Span& span : line) {
        if (std::ranges::all_of(span.text, [](char byte) { return (byte & 0x80) == 0; })) {
            width += count_of(span.text);
            continue;
        }
        for (const char32_t glyph : to_code_points(span.text)) {
            width += width_of(glyph);
        }
    }
    return width;
}

int widest(const Lines& lines) {
    int width = 0;
    for (const Line& line : lines) {
        width = std::max(width, width_of(line));
    }
    return width;
}

std::string_view opening(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xc0) == 0x80) {
        --bytes;
    }
    return text.substr(0, bytes);
}

Line shorten(Line line, int width) {
    if (width_of(line) <= width) {
        return line;
    }
    Line kept;
    for (auto span = line.begin(); width > 0; ++span) {
        const int span_width = width_of(Line{*span});
        if (span_width >= width) {
            const std::u32string glyphs = to_code_points(span->text);
            span->text = to_utf8(glyphs.substr(0, count_fitting(glyphs, width - 1))) + "…";
        }
        kept.push_back(std::move(*span));
        width -= span_width;
    }
    return kept;
}

Line fit(Line line, int width) {
    line = shorten(std::move(line), width);
    line.push_back(blanks(width - width_of(line)));
    return line;
}

Line centred(Line line, int width) {
    line.insert(line.begin(), blanks((width - width_of(line)) / 2));
    return line;
}

Lines wrap(std::string_view text, int width, Style style) {
    Lines lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        wrap_paragraph(expand_tabs(paragraph), width, style, lines);
        text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
    }
    return lines;
}

Lines wrap_each(const std::vector<Span>& messages, int width) {
    Lines lines;
    for (const Span& message : messages) {
        append(lines, wrap(message.text, width, message.style));
    }
    return lines;
}

Lines flow(const Lines& items, int width, int gap) {
    Lines lines;
    int used = 0;
    for (const Line& item : items) {
        const int item_width = width_of(item);
        if (lines.empty() || used + gap + item_width > width) {
            lines.emplace_back();
            used = item_width;
        } else {
            lines.back().push_back(blanks(gap));
            used += gap + item_width;
        }
        append(lines.back(), item);
    }
    return lines;
}

Line gauge(std::int64_t value, std::int64_t maximum, int width, Style style) {
    width = std::max(0, width);
    int full = value >= maximum ? width : 0;
    if (value > 0 && value < maximum && width > 1) {
        const double share = static_cast<double>(value) / static_cast<double>(maximum);
        full = std::clamp(static_cast<int>(std::lround(share * width)), 1, width - 1);
    }
    return {{repeated(gauge_glyph, full), style}, {repeated(U'·', width - full), Style::track}};
}

}  // namespace host::ui::visual
