#include "ui/visual/message_log.hpp"

#include <algorithm>
#include <utility>

namespace host::ui::visual {

void MessageLog::add(std::string_view narration, Style style) {
    if (has_begun_ && !std::exchange(has_news_, true)) {
        latest_count_ = 0;
    }
    while (!narration.empty()) {
        const std::string_view piece = opening(narration, line_bytes);
        const std::string_view line = piece.substr(0, piece.find('\n'));
        narration.remove_prefix(line.size());
        if (narration.starts_with('\n')) {
            narration.remove_prefix(1);
        }
        // Rows are scarce, so a blank line is kept only between two of the same turn's.
        if (line.empty() &&
            (latest_count_ == 0 || lines_.back().text.empty() || narration.empty())) {
            continue;
        }
        push({std::string{line}, style});
        latest_count_ = std::min(latest_count_ + 1, lines_.size());
    }
}

void MessageLog::echo(std::string_view command) {
    begin_paragraph();
    add("› " + std::string{command}, Style::title);
}

void MessageLog::remark(std::string_view line) {
    begin_turn();
    begin_paragraph();
    add(line, Style::faint);
}

void MessageLog::begin_paragraph() {
    if (!lines_.empty()) {
        push({});
    }
    latest_count_ = 0;
}

void MessageLog::clear() {
    const std::size_t next = turn_ + 1;
    *this = {};
    turn_ = next;
}

void MessageLog::push(Span line) {
    lines_.push_back(std::move(line));
    if (lines_.size() > most_lines) {
        lines_.pop_front();
    }
}

void MessageLog::begin_turn() {
    ++turn_;
    has_begun_ = true;
    if (has_news_) {
        latest_count_ = 0;
    }
}

Lines MessageLog::latest(int width, int rows, Style style) const {
    return tail(lines_.size() - latest_count_, lines_.size(), width, rows, style);
}

Lines MessageLog::earlier(int width, int rows, Style style) const {
    const std::size_t last = lines_.size() - latest_count_;
    std::size_t first = last;
    for (int used = 0; first > 0; --first) {
        used += count_of(wrap(lines_[first - 1].text + '\n', width));
        if (used > rows) {
            break;
        }
    }
    return tail(first, last, width, rows, style);
}

Lines MessageLog::whole(int width, int rows) const {
    return tail(0, lines_.size(), width, rows, Style::plain);
}

Lines MessageLog::tail(std::size_t first, std::size_t last, int width, int rows,
                       Style style) const {
    Lines found;
    while (last > first && count_of(found) < rows) {
        const Span& line = lines_[--last];
        Lines wrapped =
            wrap(line.text + '\n', width, line.style == Style::plain ? style : line.style);
        for (; !wrapped.empty() && count_of(found) < rows; wrapped.pop_back()) {
            found.push_back(std::move(wrapped.back()));
        }
    }
    std::ranges::reverse(found);
    return found;
}

}  // namespace host::ui::visual
