#include "core/keys.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <array>

namespace host {
namespace {

struct NamedKey {
    Key key;
    std::string_view word;
    std::string_view label;
    std::string_view symbol{};
};

constexpr std::array<NamedKey, 14> named_keys{{
    {Key::up, "up", "Up", "↑"},
    {Key::down, "down", "Down", "↓"},
    {Key::left, "left", "Left", "←"},
    {Key::right, "right", "Right", "→"},
    {Key::home, "home", "Home"},
    {Key::end, "end", "End"},
    {Key::page_up, "pageup", "PgUp"},
    {Key::page_down, "pagedown", "PgDn"},
    {Key::center, "center", "Center"},
    {Key::enter, "enter", "Enter"},
    {Key::space, "space", "Space"},
    {Key::tab, "tab", "Tab"},
    {Key::backspace, "backspace", "Bksp"},
    {Key::escape, "", "Esc"},
}};

}  // namespace

bool is_character(Key key) {
    return !is_control(static_cast<char32_t>(key));
}

Key other_case(Key key) {
    const auto code = static_cast<char32_t>(key);
    const bool is_letter = (code >= U'a' && code <= U'z') || (code >= U'A' && code <= U'Z');
    return is_letter ? key_of(code ^ 0x20U) : key;
}

std::optional<Key> parse_key(std::string_view word) {
    const std::u32string glyphs = to_code_points(word.substr(0, 8));
    if (glyphs.size() == 1) {
        const Key key = key_of(glyphs.front());
        return is_character(key) && key != rules_key ? std::optional{key} : std::nullopt;
    }
    const auto* const named = std::ranges::find(named_keys, word, &NamedKey::word);
    return named == named_keys.end() || word.empty() ? std::nullopt : std::optional{named->key};
}

std::string key_label(Key key, bool has_arrows) {
    const auto* const named = std::ranges::find(named_keys, key, &NamedKey::key);
    if (named != named_keys.end()) {
        return std::string{has_arrows && !named->symbol.empty() ? named->symbol : named->label};
    }
    const auto code = static_cast<char32_t>(key);
    return to_utf8(code < U' ' ? std::u32string{U'^', code + U'@'} : std::u32string{code});
}

}  // namespace host
