// Keys from SDL's events.
#pragma once

#include "ui/visual/input_event.hpp"

#include <SDL_events.h>

#include <vector>

namespace host::ui::window {

/// SDL reports a press, and then the text that it typed. This reads each text by the press before.
class Keyboard {
public:
    /// What an event stands for: nothing for most, and several keys for an input method's text.
    std::vector<visual::InputEvent> take(const SDL_Event& event);

private:
    SDL_Keysym press_{};
};

}  // namespace host::ui::window
