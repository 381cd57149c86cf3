#include "platform/posix/terminal_guard.hpp"

#include "platform/interrupts.hpp"
#include "platform/posix/signals.hpp"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <clocale>
#include <csignal>

namespace host::platform::posix {
namespace {

/// The first three are noted for wait(). The rest would end the process.
constexpr std::array terminal_signals{SIGWINCH, SIGCONT, SIGTSTP, SIGQUIT, SIGABRT,
                                      SIGSEGV,  SIGBUS,  SIGFPE,  SIGILL,  SIGTRAP,
                                      SIGALRM,  SIGUSR1, SIGUSR2, SIGXCPU};

// The modes are for marked pastes, for the mouse's buttons, and for its place in decimal numbers.
constexpr std::string_view start_reports = "\x1b[?2004h\x1b[?1000h\x1b[?1006h";
constexpr std::string_view stop_reports = "\x1b[?2004l\x1b[?1000l\x1b[?1006l";

// A signal handler can reach only global state.
struct {
    termios usual_modes{};
    std::array<char, 128> reset_sequence{};
    std::size_t reset_sequence_size = 0;
    bool is_ansi = false;
    std::atomic<bool> is_taken{false};
    std::atomic<bool> is_resized{false};
    std::atomic<bool> is_continued{false};
    std::atomic<bool> is_stop_requested{false};
    std::array<struct sigaction, NSIG> former_actions{};
} guarded;

/// Where the handler runs if the usual stack has overflowed.
std::array<char, std::size_t{64} << 10U> spare_stack;

struct sigaction& former_action(int signal) {
    return guarded.former_actions[static_cast<std::size_t>(signal)];
}

void on_terminal_signal(int signal) {
    switch (signal) {
        case SIGWINCH: guarded.is_resized = true; break;
        case SIGCONT: guarded.is_continued = true; break;
        case SIGTSTP: guarded.is_stop_requested = true; break;
        default:
            restore_terminal();
            sigaction(signal, &former_action(signal), nullptr);
            std::raise(signal);
    }
}

void catch_terminal_signal(int signal) {
    struct sigaction action {};
    action.sa_handler = on_terminal_signal;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigaction(signal, &action, &former_action(signal));
    if (former_action(signal).sa_handler == SIG_IGN) {
        sigaction(signal, &former_action(signal), nullptr);
    }
}

bool has_noted_signal() {
    return guarded.is_resized || guarded.is_continued || guarded.is_stop_requested;
}

/// It is safe in a signal handler. Nothing more can be done if it fails.
void send_to_terminal(std::string_view bytes) {
    [[maybe_unused]] const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
}

/// `when` is as for tcsetattr().
void set_usual_modes(int when) {
    if (guarded.is_ansi) {
        send_to_terminal(stop_reports);
    }
    tcsetattr(STDIN_FILENO, when, &guarded.usual_modes);
}

void set_key_by_key_modes() {
    termios modes = guarded.usual_modes;
    modes.c_lflag &= ~tcflag_t{ICANON | ECHO | ECHONL | IEXTEN};
    // Without NOFLSH, Ctrl-C and Ctrl-Z could drop the end of an escape sequence.
    modes.c_lflag |= ISIG | NOFLSH;
    modes.c_iflag &= ~tcflag_t{IXON | ICRNL | INLCR | IGNCR | ISTRIP};
    modes.c_oflag &= ~tcflag_t{ONLCR};
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSADRAIN, &modes);
    if (guarded.is_ansi) {
        send_to_terminal(start_reports);
    }
}

}  // namespace

TerminalGuard::TerminalGuard() {
    tcgetattr(STDIN_FILENO, &guarded.usual_modes);
    if (stack_t stack{}; sigaltstack(nullptr, &stack) == 0 && stack.ss_flags == SS_DISABLE) {
        stack.ss_sp = spare_stack.data();
        stack.ss_size = spare_stack.size();
        stack.ss_flags = 0;
        sigaltstack(&stack, nullptr);
    }
    for (const int signal : terminal_signals) {
        catch_terminal_signal(signal);
    }
}

TerminalGuard::~TerminalGuard() {
    if (has_keyboard_) {
        // Keys that were meant for the game are not for the shell.
        set_usual_modes(TCSAFLUSH);
    }
    guarded.is_taken = false;
    for (const int signal : terminal_signals) {
        sigaction(signal, &former_action(signal), nullptr);
    }
}

bool TerminalGuard::adopt_locale() {
    std::setlocale(LC_CTYPE, "");
    return std::string_view{nl_langinfo(CODESET)} == "UTF-8";
}

std::pair<int, int> TerminalGuard::size() {
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return {size.ws_col, size.ws_row};
}

void TerminalGuard::take_keyboard(std::string_view reset_sequence, bool is_ansi) {
    guarded.is_ansi = is_ansi;
    guarded.reset_sequence_size =
        reset_sequence.copy(guarded.reset_sequence.data(), guarded.reset_sequence.size());
    guarded.is_taken = true;
    has_keyboard_ = true;
    set_key_by_key_modes();
}

std::pair<TerminalGuard::Wakeup, std::string> TerminalGuard::wait(Deadline deadline) const {
    while (pending_interrupt() == Interrupt::none) {
        if (guarded.is_stop_requested.exchange(false)) {
            return {Wakeup::stop_requested, {}};
        }
        // A shell resets the modes when a process stops, even for SIGSTOP, which cannot be caught.
        if (guarded.is_continued.exchange(false) && has_keyboard_) {
            set_key_by_key_modes();
            guarded.is_resized = true;
        }
        if (guarded.is_resized.exchange(false)) {
            return {Wakeup::resized, {}};
        }
        const Woken woken = wait_for(STDIN_FILENO, deadline, has_noted_signal);
        if (woken == Woken::timed_out) {
            return {Wakeup::timed_out, {}};
        }
        if (woken == Woken::readable) {
            Input input = read_input(Clock::time_point{});
            if (input.status == Input::Status::end) {
                return {Wakeup::closed, {}};
            }
            if (input.status == Input::Status::data) {
                return {Wakeup::input, std::move(input.bytes)};
            }
        }
    }
    return {Wakeup::interrupted, {}};
}

void TerminalGuard::stop_process() const {
    guarded.is_taken = false;
    set_usual_modes(TCSADRAIN);
    sigaction(SIGTSTP, &former_action(SIGTSTP), nullptr);
    std::raise(SIGTSTP);
    catch_terminal_signal(SIGTSTP);
    if (has_keyboard_) {
        set_key_by_key_modes();
        guarded.is_continued = false;
        guarded.is_taken = true;
    }
}

void restore_terminal() {
    if (guarded.is_taken.exchange(false)) {
        send_to_terminal({guarded.reset_sequence.data(), guarded.reset_sequence_size});
        set_usual_modes(TCSANOW);
    }
}

}  // namespace host::platform::posix
