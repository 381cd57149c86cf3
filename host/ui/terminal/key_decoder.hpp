// Keys, pastes and the mouse, from the bytes that a terminal sends.
//
// Curses can decode keys too, but it knows only the one encoding of each key that terminfo lists,
// and passes any other on as Esc followed by letters: a pause, and then moves that nobody made.
#pragma once

#include "ui/visual/input_event.hpp"
#include "ui/visual/palette.hpp"

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace host::ui::terminal {

/// Reads UTF-8 and ECMA-48 sequences. It drops Alt chords, and sequences that it does not know.
class KeyDecoder {
public:
    /// `escape_delay` is how long an escape byte must stay alone to be the Esc key.
    explicit KeyDecoder(std::chrono::milliseconds escape_delay) : escape_delay_{escape_delay} {}

    void feed(std::string_view bytes);

    /// The next event, if the whole of one has come.
    std::optional<visual::InputEvent> take();

    /// If take() found only the start of an event: how long to wait for more of it.
    [[nodiscard]] std::optional<std::chrono::milliseconds> patience() const;

    /// Says that no more of that event is coming, so take() makes what it can of its start.
    void give_up_waiting() { is_complete_ = true; }

    /// The terminal's background colour, if it has reported one. A report is a `redraw` event.
    [[nodiscard]] std::optional<visual::Colour> background() const { return background_; }

private:
    std::optional<visual::InputEvent> take_paste();

    std::chrono::milliseconds escape_delay_;
    std::string bytes_;
    std::size_t taken_ = 0;
    bool is_complete_ = false;
    /// The text so far, while a paste is arriving.
    std::optional<std::string> paste_;
    std::optional<visual::Colour> background_;
};

}  // namespace host::ui::terminal
