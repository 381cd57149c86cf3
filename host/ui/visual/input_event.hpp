// What a surface reports: a key, the mouse, or a change to the terminal or the window.
#pragma once

#include "core/keys.hpp"
#include "core/unicode.hpp"
#include "ui/visual/target.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace host::ui::visual {

/// How many rows of text a notch of the wheel scrolls by.
inline constexpr int wheel_rows = 3;

struct InputEvent {
    enum class Kind : std::uint8_t {
        key,
        paste,
        click,
        second_click,  ///< The right button, or the left with Ctrl held.
        wheel_up,
        wheel_down,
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
    /// Where a click was, and what Display found there.
    Position position{};
    Target target{};

    [[nodiscard]] bool is(Key wanted) const { return kind == Kind::key && key == wanted; }
    [[nodiscard]] bool is(char32_t wanted) const { return is(key_of(wanted)); }

    [[nodiscard]] bool is_click() const {
        return kind == Kind::click || kind == Kind::second_click;
    }

    /// The character that a key types in the keyboard's own layout.
    [[nodiscard]] Key typed() const {
        return text.empty() ? key : key_of(to_code_points(text).front());
    }

    /// What was clicked with the first button, if it is a `Thing`.
    template <typename Thing>
    [[nodiscard]] std::optional<Thing> clicked() const {
        const Thing* const thing = kind == Kind::click ? std::get_if<Thing>(&target) : nullptr;
        return thing == nullptr ? std::nullopt : std::optional{*thing};
    }

    bool operator==(const InputEvent&) const = default;
};

}  // namespace host::ui::visual
