#include "ui/window/module/keyboard.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

namespace host::ui::window {
namespace {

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

std::vector<Key> keys_of_press(const SDL_Keysym& press) {
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    if ((press.mod & KMOD_CTRL) != 0 && (press.mod & KMOD_ALT) == 0 && press.sym >= SDLK_a &&
        press.sym <= SDLK_z) {
        return {control(static_cast<char>(press.sym))};
    }
    const auto* const found = std::ranges::find_if(key_codes, [&](const KeyCodes& codes) {
        return press.sym == codes.usual ||
               (press.sym == codes.on_keypad && (press.mod & KMOD_NUM) == 0);
    });
    return found == key_codes.end() ? std::vector<Key>{} : std::vector{found->key};
}

std::vector<Key> keys_of_text(const char* text) {
    const std::unique_ptr<char, void (*)(void*)> converted{
        SDL_iconv_string("UTF-32LE", "UTF-8", text, std::strlen(text) + 1), SDL_free};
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

}  // namespace

std::vector<Key> keys_of(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN: return keys_of_press(event.key.keysym);
        case SDL_TEXTINPUT: return keys_of_text(event.text.text);
        default: return {};
    }
}

}  // namespace host::ui::window
