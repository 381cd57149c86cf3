// What comes from the player's side of a surface.
#pragma once

#include <cstdint>

namespace host::ui::visual {

/// A character's code point, a control character (see control()), or one of these. The keypad gives
/// digits with Num Lock, and the names printed on its keys without.
enum class Key : char32_t {
    tab = U'\t',
    enter = U'\r',
    escape = 0x1b,
    space = U' ',
    backspace = 0x7f,
    up = 0x110000,
    down,
    left,
    right,
    home,
    end,
    page_up,
    page_down,
    center,
    erase,  ///< Delete.
};

constexpr Key key_of(char32_t character) {
    return static_cast<Key>(character);
}

/// A letter with Ctrl held.
constexpr Key control(char letter) {
    return static_cast<Key>(letter & 0x1f);
}

struct InputEvent {
    enum class Kind : std::uint8_t {
        key,
        timed_out,
        redraw,       ///< The size has changed, or the picture was lost.
        away,         ///< The player has turned to something else, as with Ctrl-Z. Implies redraw.
        interrupted,  ///< See platform::pending_interrupt(). A surface does not take it.
        closed,       ///< The window or the terminal has gone for good.
    };

    Kind kind = Kind::timed_out;
    Key key{};

    [[nodiscard]] bool is(Key wanted) const { return kind == Kind::key && key == wanted; }
    [[nodiscard]] bool is(char32_t wanted) const { return is(key_of(wanted)); }

    bool operator==(const InputEvent&) const = default;
};

}  // namespace host::ui::visual
