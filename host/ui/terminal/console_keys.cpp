#include "ui/terminal/console_keys.hpp"

#include <utility>

namespace host::ui::terminal {
namespace {

/// The keypad without Num Lock has the same codes.
std::optional<Key> named_key(WORD code) {
    switch (code) {
        case VK_UP: return Key::up;
        case VK_DOWN: return Key::down;
        case VK_LEFT: return Key::left;
        case VK_RIGHT: return Key::right;
        case VK_HOME: return Key::home;
        case VK_END: return Key::end;
        case VK_PRIOR: return Key::page_up;
        case VK_NEXT: return Key::page_down;
        case VK_CLEAR: return Key::center;
        case VK_DELETE: return Key::erase;
        case VK_ESCAPE: return Key::escape;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Key> ConsoleKeys::take(const KEY_EVENT_RECORD& event) {
    const wchar_t unit = event.uChar.UnicodeChar;
    // A character that is typed by number, or pasted and not on the keyboard, comes as Alt is let
    // go.
    if (event.bKeyDown == FALSE && event.wVirtualKeyCode != VK_MENU) {
        return std::nullopt;
    }
    if (unit == 0) {
        const bool is_part_of_number = (event.dwControlKeyState & LEFT_ALT_PRESSED) != 0;
        return is_part_of_number ? std::nullopt : named_key(event.wVirtualKeyCode);
    }
    const wchar_t high = std::exchange(high_surrogate_, IS_HIGH_SURROGATE(unit) ? unit : L'\0');
    if (IS_SURROGATE_PAIR(high, unit)) {
        return key_of(0x10000U + ((high & 0x3ffU) << 10U) + (unit & 0x3ffU));
    }
    if (IS_HIGH_SURROGATE(unit) || IS_LOW_SURROGATE(unit)) {
        return std::nullopt;
    }
    switch (unit) {
        case L'\b': return Key::backspace;
        case L'\n': return Key::enter;
        default: return key_of(unit);
    }
}

}  // namespace host::ui::terminal
