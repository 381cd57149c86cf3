#include "platform/interrupts.hpp"

#include "platform/posix/signals.hpp"
#include "platform/posix/terminal_guard.hpp"

#include <poll.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <ctime>

namespace host::platform {
namespace {

constexpr std::array interrupt_signals{SIGINT, SIGTERM, SIGHUP};

// A signal handler can reach only global state.
std::atomic<Interrupt> waiting{Interrupt::none};
std::atomic<Clock::rep> leave_raised_at{0};
int open_scopes = 0;
std::array<struct sigaction, interrupt_signals.size()> former_actions{};

void on_interrupt(int signal) {
    if (signal != SIGINT) {
        waiting = Interrupt::hang_up;
        return;
    }
    const Clock::duration now = Clock::now().time_since_epoch();
    Interrupt before = Interrupt::none;
    if (waiting.compare_exchange_strong(before, Interrupt::leave)) {
        leave_raised_at = now.count();
    } else if (now - Clock::duration{leave_raised_at} >= std::chrono::seconds{1}) {
        posix::restore_terminal();
        std::signal(SIGINT, SIG_DFL);
        std::raise(SIGINT);
    }
}

timespec time_left(Clock::time_point deadline) {
    const auto left = std::max(deadline - Clock::now(), Clock::duration::zero());
    const auto seconds = std::chrono::floor<std::chrono::seconds>(left);
    return {seconds.count(), std::chrono::nanoseconds{left - seconds}.count()};
}

}  // namespace

InterruptScope::InterruptScope() {
    if (open_scopes++ > 0) {
        return;
    }
    struct sigaction action {};
    action.sa_handler = on_interrupt;
    for (std::size_t index = 0; index < interrupt_signals.size(); ++index) {
        sigaction(interrupt_signals[index], nullptr, &former_actions[index]);
        // Whoever started the host with a signal ignored, as nohup does, wants it to stay so.
        if (former_actions[index].sa_handler != SIG_IGN) {
            sigaction(interrupt_signals[index], &action, nullptr);
        }
    }
}

InterruptScope::~InterruptScope() {
    if (--open_scopes > 0) {
        return;
    }
    for (std::size_t index = 0; index < interrupt_signals.size(); ++index) {
        sigaction(interrupt_signals[index], &former_actions[index], nullptr);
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

void posix::note_hang_up() {
    waiting = Interrupt::hang_up;
}

posix::Woken posix::wait_for(int descriptor, Deadline deadline, bool (*has_news)()) {
    pollfd watched{descriptor, POLLIN, 0};
    int ready = -1;
    if (deadline && *deadline <= Clock::now()) {
        ready = poll(&watched, 1, 0);
    } else {
        // The signals are held back until ppoll() lets them in, so that one cannot slip between the
        // look at `waiting` and the wait.
        sigset_t held;
        sigset_t usual;
        sigfillset(&held);
        pthread_sigmask(SIG_BLOCK, &held, &usual);
        if (waiting == Interrupt::none && (has_news == nullptr || !has_news())) {
            const timespec left = deadline ? time_left(*deadline) : timespec{};
            ready = ppoll(&watched, 1, deadline ? &left : nullptr, &usual);
        }
        pthread_sigmask(SIG_SETMASK, &usual, nullptr);
    }
    if (ready < 0 || waiting != Interrupt::none) {
        return Woken::signalled;
    }
    return ready == 0 ? Woken::timed_out : Woken::readable;
}

}  // namespace host::platform
