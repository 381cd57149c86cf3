// Keys from the events of a Windows console.
#pragma once

#include "core/keys.hpp"
#include "platform/windows/win32.hpp"

#include <optional>

namespace host::ui::terminal {

class ConsoleKeys {
public:
    /// The key that an event completes. Most releases, modifiers and function keys are none.
    std::optional<Key> take(const KEY_EVENT_RECORD& event);

private:
    /// The first half of a character that takes two events, or 0.
    wchar_t high_surrogate_ = 0;
};

}  // namespace host::ui::terminal
