// Requests to stop, turned from signals into state that the play loop can look at.
#pragma once

namespace host::platform {

enum class Interrupt {
    none,
    leave,    ///< Ctrl-C.
    hang_up,  ///< SIGHUP, SIGTERM or a closed console. Once raised, it stays.
};

/// While one of these exists, an interrupt does not end the process: it cuts short read_input()
/// and pause_until(), and waits to be taken. A Ctrl-C that comes a second or more after one that is
/// still waiting does end the process, so that there is a way out of a call with no time limit.
/// They may be nested.
class InterruptScope {
public:
    InterruptScope();
    InterruptScope(const InterruptScope&) = delete;
    InterruptScope& operator=(const InterruptScope&) = delete;
    InterruptScope(InterruptScope&&) = delete;
    InterruptScope& operator=(InterruptScope&&) = delete;
    ~InterruptScope();
};

/// The interrupt that is waiting.
Interrupt pending_interrupt();

/// The same, and a `leave` is forgotten.
Interrupt take_interrupt();

}  // namespace host::platform
