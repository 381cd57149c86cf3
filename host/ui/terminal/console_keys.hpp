// Keys from the events of a Windows console.
#pragma once

#include "platform/windows/win32.hpp"
#include "ui/visual/input_event.hpp"

#include <optional>

namespace host::ui::terminal {

class ConsoleKeys {
public:
    /// The key that an event completes. Most releases, modifiers, function keys and Alt chords are
    /// none.
    std::optional<visual::InputEvent> take(const KEY_EVENT_RECORD& event);

private:
    std::optional<Key> take_key(const KEY_EVENT_RECORD& event);

    /// The first half of a character that takes two events, or 0.
    wchar_t high_surrogate_ = 0;
};

}  // namespace host::ui::terminal
