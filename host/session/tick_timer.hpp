// The timer of a real-time game.
#pragma once

#include "platform/streams.hpp"

namespace host::session {

/// Ticks fall at fixed times, so lateness does not add up. Ticks that were missed altogether are
/// dropped, since a burst of them would be over before the player could act.
class TickTimer {
public:
    TickTimer(Clock::duration period, Clock::time_point now)
        : period_{period}, due_{now + period} {}

    [[nodiscard]] Clock::time_point due() const { return due_; }

    /// Whether a tick is due. If so, the timer moves on to the next.
    bool take_tick(Clock::time_point now) {
        if (now < due_) {
            return false;
        }
        due_ = now < due_ + period_ ? due_ + period_ : now + period_;
        return true;
    }

private:
    Clock::duration period_;
    Clock::time_point due_;
};

}  // namespace host::session
