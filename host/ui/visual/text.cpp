#include "ui/visual/text.hpp"

#include "core/words.hpp"

#include <algorithm>
#include <cmath>

namespace host::ui::visual {
namespace {

Span blanks(int count) {
    return {std::string(static_cast<std::size_t>(std::max(0, count)), ' ')};
}

std::string repeated(char32_t glyph, int count) {
    return to_utf8(std::u32string(static_cast<std::size_t>(count), glyph));
}

std::string expand_tabs(std::string_view text) {
    constexpr int tab_stop = 8;
    std::string expanded;
    for (std::size_t tab = 0; (tab = text.find('\t')) != std::string_view::npos;) {
        const std::string_view part = text.substr(0, tab);
        expanded += pad_right(part, (display_width(part) / tab_stop + 1) * tab_stop);
        text.remove_prefix(tab + 1);
    }
    return expanded.append(text);
}

}  // namespace

Line styled(std::string text, Style style) {
    Line line;
    line.push_back({std::move(text), style});
    return line;
}

int width_of(const Line& line) {
    int width = 0;
    for (const Span& span : line) {
        width += display_width(span.text);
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
        const int span_width = display_width(span->text);
        if (span_width >= width) {
            span->text = std::string{start_within(span->text, width - 1)} + "…";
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
    for (const std::string& paragraph : split(text, '\n')) {
        for (std::string& line : wrap_words(expand_tabs(paragraph), width, LongWords::cut)) {
            lines.push_back(styled(std::move(line), style));
        }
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
