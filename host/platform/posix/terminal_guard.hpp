// The terminal's modes, and the signals that concern a program that fills the screen.
#pragma once

#include "platform/streams.hpp"

#include <string>
#include <string_view>
#include <utility>

namespace host::platform::posix {

/// Puts the terminal back as it was when it is destroyed, and also if a signal kills the process
/// first. There is at most one at a time.
class TerminalGuard {
public:
    TerminalGuard();
    TerminalGuard(const TerminalGuard&) = delete;
    TerminalGuard& operator=(const TerminalGuard&) = delete;
    TerminalGuard(TerminalGuard&&) = delete;
    TerminalGuard& operator=(TerminalGuard&&) = delete;
    ~TerminalGuard();

    /// Has the C library treat characters as the environment's locale does. True if that is UTF-8.
    static bool adopt_locale();

    /// Columns and rows, or zeros if the terminal does not say.
    static std::pair<int, int> size();

    /// Makes keys arrive one by one, without an echo. `reset_sequence` is what a process that is
    /// being killed sends, to bring back the cursor and the usual screen. If it `is_ansi`, the
    /// terminal is asked to mark pastes and to report the mouse, for as long as the keyboard is
    /// taken.
    void take_keyboard(std::string_view reset_sequence, bool is_ansi);

    enum class Wakeup {
        input,
        timed_out,
        resized,         ///< Or the process was continued, and the screen may hold anything.
        stop_requested,  ///< Ctrl-Z. Leave the screen, and call stop_process().
        interrupted,     ///< See pending_interrupt().
        closed,
    };

    /// Waits, using no processor time. The text is what was typed.
    [[nodiscard]] std::pair<Wakeup, std::string> wait(Deadline deadline) const;

    /// Gives the terminal back and stops. It returns, with the keyboard taken, after `fg`.
    void stop_process() const;

private:
    bool has_keyboard_ = false;
};

/// Gives back the terminal of the TerminalGuard, if there is one. Safe in a signal handler.
void restore_terminal();

}  // namespace host::platform::posix
