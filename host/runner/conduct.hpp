// Whose turn it is in one game: what the host may send, and what the game may answer.
#pragma once

#include "core/limits.hpp"
#include "core/model.hpp"
#include "runner/move.hpp"

#include <gamehost/bridge/import.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace host::runner {

/// Why a move does not fit.
enum class Objection : std::uint32_t { over, wants_tick, wants_no_tick };

/// The outcome that counts, where a game's score disagrees with it on whether it is over.
constexpr Outcome outcome_at(Next next, Outcome reported) {
    if (!next.is_over()) {
        return Outcome::playing;
    }
    return reported == Outcome::playing ? Outcome::quit : reported;
}

/// The runner follows every call with one of these. The host, which cannot trust that, follows
/// with another as much as it sees.
class Conduct {
public:
    explicit Conduct(const About& game) : is_real_time_{game.is_real_time()} {}

    [[nodiscard]] std::optional<Objection> objection_to(Move::Kind move) const {
        if (next_.is_over()) {
            return Objection::over;
        }
        if (move != Move::Kind::ticks) {
            return next_.ticks() ? std::optional{Objection::wants_tick} : std::nullopt;
        }
        return next_.waits() && !is_real_time_ ? std::optional{Objection::wants_no_tick}
                                               : std::nullopt;
    }

    /// Notes a call that the game is given.
    void give(Move::Kind move) {
        has_left_ = has_left_ || move == Move::Kind::leave;
        // A tick that the game did not ask for is its timer's.
        ticks_in_a_row_ = move == Move::Kind::ticks && next_.ticks() ? ticks_in_a_row_ + 1 : 0;
    }

    /// Notes that answers went unseen, any of which may have ended a run of ticks.
    void lose_count() { ticks_in_a_row_ = 0; }

    /// Notes the game's answer. Throws Breach.
    void take(Next answer) {
        next_ = answer;
        if (has_left_ && answer.waits()) {
            throw gamehost::bridge::Breach{"it went on waiting after the player left"};
        }
        if (answer.ticks() && ticks_in_a_row_ >= limits::ticks_in_a_row) {
            throw gamehost::bridge::Breach{"it asked for more than " +
                                           std::to_string(limits::ticks_in_a_row) +
                                           " ticks in a row"};
        }
    }

private:
    bool is_real_time_;
    bool has_left_ = false;
    Next next_;
    std::uint64_t ticks_in_a_row_ = 0;
};

}  // namespace host::runner
