// The mouse, from the events of a Windows console.
#pragma once

#include "platform/windows/win32.hpp"
#include "ui/visual/input_event.hpp"

#include <optional>

namespace host::ui::terminal {

class ConsoleMouse {
public:
    /// The click or the turn of the wheel that an event is, if it is either. `corner` is the first
    /// place of the screen buffer that shows.
    std::optional<visual::InputEvent> take(const MOUSE_EVENT_RECORD& event, COORD corner);

private:
    /// An event says which buttons are down, and not which has changed.
    DWORD buttons_ = 0;
    /// A touchpad turns the wheel by parts of a notch.
    int turned_ = 0;
};

}  // namespace host::ui::terminal
