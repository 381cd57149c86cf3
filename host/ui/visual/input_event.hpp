// What a surface reports: a key, or a change to the terminal or the window.
#pragma once

#include "core/keys.hpp"

#include <cstdint>

namespace host::ui::visual {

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
