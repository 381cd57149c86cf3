// The names of keys: as games spell them, and as players read them.
#pragma once

#include "ui/visual/canvas.hpp"
#include "ui/visual/input_event.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace host::ui::visual {

inline constexpr Key rules_key = key_of(U'?');
inline constexpr Key undo_key = control('u');
inline constexpr Key redo_key = control('r');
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

/// "↑", "Enter", "^U", "a".
std::string key_label(Key key, const Abilities& abilities);

}  // namespace host::ui::visual
