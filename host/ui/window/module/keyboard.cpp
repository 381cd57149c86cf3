#include "ui/window/module/keyboard.hpp"

#include <SDL_clipboard.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>

namespace host::ui::window {
namespace {

using visual::InputEvent;
using SdlText = std::unique_ptr<char, void (*)(void*)>;

struct KeyCodes {
    Key key;
    SDL_Keycode usual;
    /// It counts only without Num Lock, since with it a digit comes as text.
    SDL_Keycode on_keypad = usual;
};

constexpr std::array<KeyCodes, 15> key_codes{{
    {Key::up, SDLK_UP, SDLK_KP_8},
    {Key::down, SDLK_DOWN, SDLK_KP_2},
    {Key::left, SDLK_LEFT, SDLK_KP_4},
    {Key::right, SDLK_RIGHT, SDLK_KP_6},
    {Key::home, SDLK_HOME, SDLK_KP_7},
    {Key::end, SDLK_END, SDLK_KP_1},
    {Key::page_up, SDLK_PAGEUP, SDLK_KP_9},
    {Key::page_down, SDLK_PAGEDOWN, SDLK_KP_3},
    {Key::center, SDLK_CLEAR, SDLK_KP_5},
    {Key::erase, SDLK_DELETE, SDLK_KP_PERIOD},
    {Key::enter, SDLK_RETURN},
    {Key::enter, SDLK_KP_ENTER},
    {Key::escape, SDLK_ESCAPE},
    {Key::tab, SDLK_TAB},
    {Key::backspace, SDLK_BACKSPACE},
}};

bool is_latin(SDL_Keycode code) {
    return code >= SDLK_a && code <= SDLK_z;
}

/// If the layout has no Latin letters: the one that a US keyboard has at the position of a key.
std::optional<char> letter_by_position(const SDL_Keysym& press) {
    for (int key = SDL_SCANCODE_A; key <= SDL_SCANCODE_Z; ++key) {
        if (is_latin(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)))) {
            return std::nullopt;
        }
    }
    const int place = press.scancode - SDL_SCANCODE_A;
    return is_latin('a' + place) ? std::optional{static_cast<char>('a' + place)} : std::nullopt;
}

std::vector<InputEvent> events_of_press(const SDL_Keysym& press) {
    if ((press.mod & (KMOD_ALT | KMOD_GUI)) != 0) {
        return {};
    }
    const auto letter =
        is_latin(press.sym) ? static_cast<char>(press.sym) : letter_by_position(press);
    const bool has_ctrl = (press.mod & KMOD_CTRL) != 0;
    if ((has_ctrl && letter == 'v') ||
        (press.sym == SDLK_INSERT && (press.mod & KMOD_SHIFT) != 0)) {
        return {{.kind = InputEvent::Kind::paste,
                 .text = SdlText{SDL_GetClipboardText(), SDL_free}.get()}};
    }
    if (has_ctrl && letter) {
        return {{InputEvent::Kind::key, control(*letter)}};
    }
    const auto* const found = std::ranges::find_if(key_codes, [&](const KeyCodes& codes) {
        return press.sym == codes.usual ||
               (press.sym == codes.on_keypad && (press.mod & KMOD_NUM) == 0);
    });
    if (found == key_codes.end()) {
        return {};
    }
    return {{InputEvent::Kind::key, found->key}};
}

std::vector<Key> keys_of_text(const char* text) {
    const SdlText converted{SDL_iconv_string("UTF-32LE", "UTF-8", text, std::strlen(text) + 1),
                            SDL_free};
    std::vector<Key> keys;
    for (const char* bytes = converted.get(); bytes != nullptr; bytes += sizeof(Uint32)) {
        Uint32 code = 0;
        std::memcpy(&code, bytes, sizeof code);
        if (code == 0) {
            break;
        }
        keys.push_back(key_of(SDL_SwapLE32(code)));
    }
    return keys;
}

/// The right Alt key is AltGr in many layouts, and Windows reports AltGr as Ctrl with Alt. With
/// either, it is a chord only if the key typed what it types alone.
bool is_chord(const SDL_Keysym& press, Key typed) {
    if ((press.mod & (KMOD_LALT | KMOD_GUI)) != 0 && (press.mod & KMOD_CTRL) == 0) {
        return true;
    }
    const auto code = static_cast<SDL_Keycode>(typed);
    return (press.mod & KMOD_ALT) != 0 &&
           (code == press.sym || (is_latin(press.sym) && code + 'a' - 'A' == press.sym));
}

std::vector<InputEvent> events_of_text(const char* text, const SDL_Keysym& press) {
    const std::vector<Key> keys = keys_of_text(text);
    if (keys.size() == 1 && is_chord(press, keys.front())) {
        return {};
    }
    if (const auto letter = letter_by_position(press); letter && keys.size() == 1) {
        const int shift = (press.mod & KMOD_SHIFT) != 0 ? 'A' - 'a' : 0;
        return {{InputEvent::Kind::key, static_cast<Key>(*letter + shift), text}};
    }
    std::vector<InputEvent> events;
    events.reserve(keys.size());
    for (const Key key : keys) {
        events.push_back({InputEvent::Kind::key, key});
    }
    return events;
}

}  // namespace

std::vector<InputEvent> Keyboard::take(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN: press_ = event.key.keysym; return events_of_press(press_);
        case SDL_TEXTINPUT: return events_of_text(event.text.text, std::exchange(press_, {}));
        default: return {};
    }
}

}  // namespace host::ui::window
