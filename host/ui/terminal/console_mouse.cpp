#include "ui/terminal/console_mouse.hpp"

#include <cstdlib>
#include <utility>

namespace host::ui::terminal {

std::optional<visual::InputEvent> ConsoleMouse::take(const MOUSE_EVENT_RECORD& event,
                                                     COORD corner) {
    using Kind = visual::InputEvent::Kind;
    if ((event.dwEventFlags & MOUSE_WHEELED) != 0) {
        turned_ += static_cast<SHORT>(HIWORD(event.dwButtonState));
        if (std::abs(turned_) < WHEEL_DELTA) {
            return std::nullopt;
        }
        return visual::InputEvent{std::exchange(turned_, 0) > 0 ? Kind::wheel_up
                                                                : Kind::wheel_down};
    }
    const DWORD down =
        event.dwButtonState & DWORD{FROM_LEFT_1ST_BUTTON_PRESSED | RIGHTMOST_BUTTON_PRESSED};
    const DWORD pressed = down & ~std::exchange(buttons_, down);
    if (pressed == 0 || (event.dwEventFlags & MOUSE_MOVED) != 0) {
        return std::nullopt;
    }
    const bool has_ctrl = (event.dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) != 0;
    const COORD place = event.dwMousePosition;
    return visual::InputEvent{
        .kind = pressed == RIGHTMOST_BUTTON_PRESSED || has_ctrl ? Kind::second_click : Kind::click,
        .position = {place.X - corner.X + 0.5, place.Y - corner.Y + 0.5}};
}

}  // namespace host::ui::terminal
