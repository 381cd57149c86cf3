// Times the calls of one request one by one, from the progress that the runner shows.
#pragma once

#include "core/limits.hpp"
#include "platform/streams.hpp"
#include "runner/protocol/call.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace host::runner {

/// A game can show any progress it likes. It is believed only while the count rises and stays
/// within the calls that were asked for, so lying buys no more time than being slow does.
class Watchdog {
public:
    /// How often to look, while waiting.
    static constexpr std::chrono::milliseconds slice{100};

    /// `count` calls came before the request, which makes up to `most_calls`, `first` first.
    Watchdog(std::uint64_t count, Call first, std::uint64_t most_calls)
        : seen_{count, first}, calls_before_{count}, calls_left_{most_calls} {}

    /// Takes the progress that is shown, and the time that the game has spent since the last look.
    void observe(Progress shown, Clock::duration elapsed) {
        if (shown.count > seen_.count && shown.count - seen_.count <= calls_left_) {
            calls_left_ -= shown.count - seen_.count;
            seen_ = shown;
            spent_ = {};
        } else {
            // A longer gap means that the host was stopped, or the machine asleep.
            spent_ += std::min<Clock::duration>(elapsed, 2 * slice);
        }
    }

    /// For the tick that the runner makes ahead, after a step of one move, a render and a score.
    [[nodiscard]] Watchdog for_next_tick() const {
        constexpr std::uint64_t step_calls = 3;
        // The last step may ask whose turn it is, too.
        return {calls_before_ + step_calls, Call::tick, step_calls + 1};
    }

    [[nodiscard]] Call call() const { return seen_.call; }
    [[nodiscard]] std::uint64_t calls_made() const { return seen_.count - calls_before_; }
    [[nodiscard]] bool has_run_out() const { return spent_ >= limit_; }

private:
    Progress seen_;
    std::uint64_t calls_before_;
    std::uint64_t calls_left_;
    Clock::duration spent_{};
    Clock::duration limit_ = limits::call_time();
};

}  // namespace host::runner
