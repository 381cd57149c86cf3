// The order of moves in a run: a command, and then ticks until the game waits.
#pragma once

#include "../about.hpp"
#include "../game.hpp"
#include "contract.hpp"

#include <cstdint>

namespace gamehost::bridge {

enum class MoveKind : std::uint8_t { command, leave, ticks };

/// Whether something else ticks a real-time game while it waits. Where nothing does, the game is
/// due one tick after each command instead.
enum class Timer { absent, running };

/// Tracks whether a game waits for input, is due a tick or is over. It makes no call itself, so it
/// serves a game in this process and one in another alike.
class Stepper {
public:
    /// `first` is what the game answered as it was created.
    explicit Stepper(const About& game, Next first = Next::wait())
        : next_{first}, is_real_time_{game.is_real_time()} {}

    /// What the game answered last.
    [[nodiscard]] Next next() const { return next_; }

    /// Whether the contract lets the game be given such a move now.
    [[nodiscard]] bool allows(MoveKind move) const {
        return move == MoveKind::ticks ? next_.ticks() || (next_.waits() && is_real_time_)
                                       : next_.waits();
    }

    /// Whether the game must be given a tick before the player's next move.
    [[nodiscard]] bool is_tick_due(Timer timer) const {
        return next_.ticks() || (next_.waits() && timer == Timer::absent && is_owed_tick_);
    }

    /// Calls `tick` while one is due. It must give the game a tick, and have note() called.
    template <typename Tick>
    void run_due_ticks(Timer timer, const Tick& tick) const {
        while (is_tick_due(timer)) {
            tick();
        }
    }

    /// Notes one move, and the game's answer. Throws Breach if the game may not answer so.
    void note(MoveKind move, Next answer) {
        if (move == MoveKind::ticks && next_.ticks()) {
            ++ticks_in_a_row_;
        } else {
            ticks_in_a_row_ = 0;
            is_owed_tick_ = is_real_time_ && move == MoveKind::command;
            has_left_ = has_left_ || move == MoveKind::leave;
        }
        next_ = answer;
        if (has_left_ && answer.waits()) {
            breach("it went on waiting after the player left");
        }
        if (answer.ticks() && ticks_in_a_row_ >= max_ticks_in_a_row) {
            breach("it asked for more than ", max_ticks_in_a_row, " ticks in a row");
        }
    }

private:
    Next next_;
    /// Counts the ticks that the game asked for, and none of the timer's.
    std::uint32_t ticks_in_a_row_ = 0;
    bool is_real_time_;
    /// The game runs in real time, and has had no tick of the timer since the last command.
    bool is_owed_tick_ = false;
    bool has_left_ = false;
};

}  // namespace gamehost::bridge
