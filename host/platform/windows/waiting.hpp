// Waiting in a way that an interrupt cuts short.
#pragma once

#include "platform/streams.hpp"
#include "platform/windows/win32.hpp"

namespace host::platform::windows {

enum class Woken { ready, timed_out, interrupted };

/// Waits until `object`, which may be null, is signalled. It does not take the interrupt.
Woken wait_for(HANDLE object, Deadline deadline);

}  // namespace host::platform::windows
