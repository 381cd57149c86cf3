// What a surface reports: a key, or a change to the terminal or the window.
#pragma once

#include "core/keys.hpp"

#include <cstdint>
#include <string>

namespace host::ui::visual {

struct InputEvent {
    enum class Kind : std::uint8_t {
        key,
        paste,
        timed_out,
        redraw,       ///< The size has changed, or the picture was lost.
        away,         ///< The player has turned to something else, as with Ctrl-Z. Implies redraw.
        interrupted,  ///< See platform::pending_interrupt(). A surface does not take it.
        closed,       ///< The window or the terminal has gone for good.
    };

    Kind kind = Kind::timed_out;
    Key key{};
    /// What was pasted. For a key it is empty, unless the keyboard's layout has no Latin letters:
    /// `key` is then the Latin letter at the key's position, and this is the character that it
    /// types.
    std::string text{};

    [[nodiscard]] bool is(Key wanted) const { return kind == Kind::key && key == wanted; }
    [[nodiscard]] bool is(char32_t wanted) const { return is(key_of(wanted)); }

    bool operator==(const InputEvent&) const = default;
};

}  // namespace host::ui::visual
