// Keys from SDL's events.
#pragma once

#include "core/keys.hpp"

#include <vector>

union SDL_Event;

namespace host::ui::window {

/// The keys that an event stands for: none for most, and several for an input method's text.
std::vector<Key> keys_of(const SDL_Event& event);

}  // namespace host::ui::window
