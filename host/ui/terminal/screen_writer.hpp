// The bytes that take a terminal from one picture to the next.
//
// Curses can work those out too, but it compares two more copies of the screen to do so, and sets
// the colours again at every change of them along a row. For a move of GridWorld, that takes
// a third more bytes.
#pragma once

#include "ui/terminal/palette.hpp"
#include "ui/terminal/terminfo.hpp"
#include "ui/visual/canvas.hpp"

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace host::ui::terminal {

/// It remembers the terminal's picture, cursor and paint, so all that it returns must be sent.
class ScreenWriter {
public:
    /// The first picture begins by clearing the screen.
    ScreenWriter(const Terminfo& terminal, const TerminalPalette& palette)
        : terminal_{terminal}, palette_{palette} {}

    /// What makes the screen show `canvas`. Every canvas has the size of the first.
    std::string draw(const visual::Canvas& canvas);

private:
    struct Change {
        visual::Point point;
        Paint paint;
    };

    void clear(const visual::Canvas& canvas);
    std::vector<Change> changes_in(const visual::Canvas& canvas);
    Paint paint_of(const visual::Tile& tile);
    void put(const visual::Canvas& canvas, const Change& change);
    /// Fills the last place of a screen that would scroll if that were written to.
    void put_in_corner(const visual::Canvas& canvas, visual::Point point);
    void put_character(const visual::Canvas& canvas, visual::Point point);
    /// Writes the few letters between the cursor and `point` again, if that is shorter than a move.
    void write_up_to(const visual::Canvas& canvas, visual::Point point);
    /// Whether the paint in use would draw `tile` as its own `paint` does.
    [[nodiscard]] bool suits(const visual::Tile& tile, const Paint& paint) const;
    void use(const Paint& paint);
    void move_to(visual::Point point);
    void place_cursor(std::optional<visual::Point> cursor);

    const Terminfo& terminal_;
    TerminalPalette palette_;
    std::map<std::tuple<visual::Style, visual::Tone, visual::Tone>, Paint> paints_;
    std::map<short, std::string> inks_;
    std::map<short, std::string> fills_;
    std::optional<visual::Canvas> shown_;
    bool is_page_drawn_ = false;
    /// Empty where terminals differ in what they do with it.
    std::optional<visual::Point> cursor_;
    std::optional<bool> is_cursor_shown_;
    Paint paint_;
    std::string bytes_;
};

}  // namespace host::ui::terminal
