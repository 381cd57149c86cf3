// Keys, and their names as games spell them and as players read them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace host {

/// A character's code point, a control character (see control()), or one of the named keys. The
/// keypad gives digits while Num Lock is on, and otherwise the keys that are printed on it.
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

// The keys that the host keeps for itself.
inline constexpr Key rules_key = key_of(U'?');
inline constexpr Key undo_key = control('u');
inline constexpr Key redo_key = control('r');
inline constexpr Key hint_key = control('t');
inline constexpr Key messages_key = control('p');
inline constexpr Key actions_key = control('k');
inline constexpr Key redraw_key = control('l');

/// Whether a key types something.
bool is_character(Key key);

constexpr bool is_arrow(Key key) {
    return key >= Key::up && key <= Key::right;
}

/// The same letter in the other case. Any other key is itself.
Key other_case(Key key);

/// The key that one word of Action::keys names, unless it is none or one of the host's own.
std::optional<Key> parse_key(std::string_view word);

/// Such as "Enter", "^U" or "a". An arrow key is "↑" if the screen `has_arrows`, and else "Up".
std::string key_label(Key key, bool has_arrows);

}  // namespace host
