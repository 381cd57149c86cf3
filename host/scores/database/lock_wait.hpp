// Waiting for a lock that another process holds.
#pragma once

#include "core/limits.hpp"
#include "platform/interrupts.hpp"
#include "scores/limits.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace host::scores {

/// An interrupt ends the wait, unless it came before the wait began: a game that was left with
/// Ctrl-C still has a score to store.
class LockWait {
public:
    explicit LockWait(Patience patience) : patience_{std::move(patience)} {}

    void restart() { *this = LockWait{patience_}; }

    /// Sleeps until the next try, or returns false if it is time to give up.
    bool pause() {
        if (Clock::now() - start_ >= limits::shortened(patience_.limit) ||
            platform::pending_interrupt() != earlier_ ||
            (patience_.keep_waiting && !patience_.keep_waiting())) {
            return false;
        }
        std::this_thread::sleep_for(step_);
        step_ = std::min(step_ * 2, longest_step);
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds longest_step{32};

    Patience patience_;
    std::chrono::milliseconds step_{1};
    Clock::time_point start_ = Clock::now();
    platform::Interrupt earlier_ = platform::pending_interrupt();
};

}  // namespace host::scores
