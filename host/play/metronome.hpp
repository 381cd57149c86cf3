// The timer of a real-time game.
#pragma once

#include "platform/streams.hpp"

namespace host::play {

/// Beats fall on a fixed grid, so lateness does not add up. Beats that were missed altogether are
/// dropped, since a burst of ticks would be over before the player could act.
class Metronome {
public:
    Metronome(Clock::duration period, Clock::time_point now)
        : period_{period}, due_{now + period} {}

    [[nodiscard]] Clock::time_point due() const { return due_; }

    /// Whether a beat has come, which is then spent.
    bool take_beat(Clock::time_point now) {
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

}  // namespace host::play
