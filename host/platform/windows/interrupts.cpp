#include "platform/interrupts.hpp"

#include "platform/windows/waiting.hpp"

#include <algorithm>
#include <array>
#include <atomic>

namespace host::platform {
namespace {

// The console's handler, which runs on a thread of its own, can reach only global state.
std::atomic<Interrupt> waiting{Interrupt::none};
std::atomic<Clock::rep> leave_raised_at{0};
int open_scopes = 0;

/// Set after `waiting` is. It is never closed, since the handler may run while the process exits.
HANDLE bell() {
    static auto* const event = windows::make_event(windows::Reset::automatic).release();
    return event;
}

/// Answering FALSE has the process ended.
BOOL WINAPI on_interrupt(DWORD kind) {
    if (kind != CTRL_C_EVENT) {
        waiting = Interrupt::hang_up;
        SetEvent(bell());
        // When its console closes, a process lives only until this returns, or for a few seconds.
        if (kind != CTRL_BREAK_EVENT) {
            Sleep(INFINITE);
        }
        return TRUE;
    }
    const Clock::duration now = Clock::now().time_since_epoch();
    Interrupt before = Interrupt::none;
    if (waiting.compare_exchange_strong(before, Interrupt::leave)) {
        leave_raised_at = now.count();
        SetEvent(bell());
        return TRUE;
    }
    return now - Clock::duration{leave_raised_at} < std::chrono::seconds{1} ? TRUE : FALSE;
}

DWORD milliseconds_until(Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    return static_cast<DWORD>(std::clamp<std::int64_t>(left.count(), 0, INFINITE - 1));
}

}  // namespace

InterruptScope::InterruptScope() {
    if (open_scopes++ == 0) {
        SetConsoleCtrlHandler(on_interrupt, TRUE);
    }
}

InterruptScope::~InterruptScope() {
    // Removing a handler waits for it to return, which after a hang-up it may never do.
    if (waiting != Interrupt::hang_up && --open_scopes == 0) {
        SetConsoleCtrlHandler(on_interrupt, FALSE);
    }
}

Interrupt pending_interrupt() {
    return waiting;
}

Interrupt take_interrupt() {
    Interrupt taken = Interrupt::leave;
    waiting.compare_exchange_strong(taken, Interrupt::none);
    return taken;
}

windows::Woken windows::wait_for(HANDLE object, Deadline deadline) {
    const std::array watched{bell(), object};
    while (waiting == Interrupt::none) {
        const DWORD result =
            WaitForMultipleObjects(object == nullptr ? 1 : 2, watched.data(), FALSE,
                                   deadline ? milliseconds_until(*deadline) : INFINITE);
        // A wait can end a little early by this clock. One that fails leaves the read to say why.
        if (result == WAIT_TIMEOUT && deadline && Clock::now() >= *deadline) {
            return Woken::timed_out;
        }
        if (result != WAIT_TIMEOUT && result != WAIT_OBJECT_0) {
            return Woken::ready;
        }
    }
    return Woken::interrupted;
}

}  // namespace host::platform
