// A text game's whole story on the screen, with a long reply shown a page at a time.
#pragma once

#include "ui/visual/canvas.hpp"
#include "ui/visual/message_log.hpp"

#include <cstddef>

namespace host::ui::visual {

class TranscriptView {
public:
    /// Draws from the top of `area`, and returns how many rows that took.
    int draw(Canvas& canvas, Rect area, const MessageLog& log);

    /// Turns the page, and returns true, if the key does that. Space and Enter do so only while
    /// there is more to read and `is_line_empty`.
    bool press(Key key, const MessageLog& log, bool is_line_empty);

    /// Moves the view towards the newest text, or with a negative number away from it.
    void scroll(int rows);

private:
    /// The turn of the log that was drawn last.
    std::size_t turn_ = 0;
    int rows_below_ = 0;
    int page_rows_ = 0;
};

}  // namespace host::ui::visual
