#include "ui/visual/transcript_view.hpp"

#include "ui/visual/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace host::ui::visual {

int TranscriptView::draw(Canvas& canvas, Rect area, const MessageLog& log) {
    // The last row of a page that has more below it says so.
    page_rows_ = std::max(1, area.height - 1);
    if (std::exchange(turn_, log.turn()) != log.turn()) {
        const int latest =
            count_of(log.latest(area.width, std::numeric_limits<int>::max(), Style::plain));
        rows_below_ = latest > area.height ? latest - page_rows_ : 0;
    }
    Lines lines = log.whole(area.width, rows_below_ + area.height + 1);
    rows_below_ =
        count_of(lines) > area.height ? std::min(rows_below_, count_of(lines) - page_rows_) : 0;
    lines.resize(lines.size() - static_cast<std::size_t>(rows_below_));
    if (rows_below_ > 0) {
        lines.push_back(
            key_hint(canvas, {Key::space},
                     fmt::format("{} more {}", rows_below_, rows_below_ == 1 ? "line" : "lines")));
    }
    const int shown = std::min(count_of(lines), area.height);
    canvas.write(area, std::span{lines}.last(static_cast<std::size_t>(shown)));
    return shown;
}

bool TranscriptView::press(Key key, const MessageLog& log, bool is_line_empty) {
    // A key that was typed ahead, before this turn was drawn, was not meant for its pages.
    if (turn_ != log.turn() || page_rows_ == 0) {
        return false;
    }
    const bool reads_on =
        rows_below_ > 0 && is_line_empty && (key == Key::space || key == Key::enter);
    if (!reads_on && key != Key::page_down && key != Key::page_up) {
        return false;
    }
    scroll(key == Key::page_up ? -page_rows_ : page_rows_);
    return true;
}

void TranscriptView::scroll(int rows) {
    rows_below_ = std::max(0, rows_below_ - rows);
}

}  // namespace host::ui::visual
