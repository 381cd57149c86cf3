// The POSIX side of interrupts.hpp, for the other files in this folder.
#pragma once

#include "platform/streams.hpp"

namespace host::platform::posix {

enum class Woken { readable, timed_out, signalled };

/// Waits until `descriptor` can be read (never, if it is negative), the deadline passes or a signal
/// handler runs. An interrupt that is already waiting counts as a signal, and so does what another
/// handler has already noted, if `has_news` says so.
Woken wait_for(int descriptor, Deadline deadline, bool (*has_news)() = nullptr);

/// Raises a hang-up without a signal.
void note_hang_up();

}  // namespace host::platform::posix
