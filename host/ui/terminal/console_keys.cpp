#include "ui/terminal/console_keys.hpp"

#include "core/unicode.hpp"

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

std::optional<visual::InputEvent> ConsoleKeys::take(const KEY_EVENT_RECORD& event) {
    const std::optional<Key> key = take_key(event);
    if (!key) {
        return std::nullopt;
    }
    // In a layout for another script, the code of a letter key is the Latin letter at its position.
    constexpr char32_t first_greek_letter = 0x370;
    constexpr char32_t last_of_other_scripts = 0x1cff;
    const auto typed = static_cast<char32_t>(*key);
    const char32_t code = event.wVirtualKeyCode;
    if (typed >= first_greek_letter && typed <= last_of_other_scripts && code >= U'A' &&
        code <= U'Z') {
        const bool is_shifted = (event.dwControlKeyState & SHIFT_PRESSED) != 0;
        return visual::InputEvent{visual::InputEvent::Kind::key,
                                  is_shifted ? key_of(code) : other_case(key_of(code)),
                                  to_utf8({&typed, 1})};
    }
    return visual::InputEvent{visual::InputEvent::Kind::key, *key};
}

std::optional<Key> ConsoleKeys::take_key(const KEY_EVENT_RECORD& event) {
    const wchar_t unit = event.uChar.UnicodeChar;
    // A character that is typed by number, or pasted and not on the keyboard, comes as Alt is let
    // go.
    if (event.bKeyDown == FALSE && event.wVirtualKeyCode != VK_MENU) {
        return std::nullopt;
    }
    // AltGr, which types characters, is reported as Ctrl with Alt.
    const bool has_alt = (event.dwControlKeyState & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)) != 0;
    const bool has_ctrl = (event.dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) != 0;
    if (has_alt && event.wVirtualKeyCode != VK_MENU && (!has_ctrl || unit == 0)) {
        return std::nullopt;
    }
    if (unit == 0) {
        return named_key(event.wVirtualKeyCode);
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
