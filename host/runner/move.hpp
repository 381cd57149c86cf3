// What passes between the host and a running game.
#pragma once

#include "core/model.hpp"

#include <gamehost/bridge/stepper.hpp>

#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

namespace host::runner {

using gamehost::bridge::Stepper;
using gamehost::bridge::Timer;

/// A Runner can hold two runs at once. Only `check` needs the second.
enum class Slot : std::uint8_t { first, second };

/// When the runner makes a tick that the game asks for with no delay.
enum class Ticking : std::uint8_t {
    when_given,
    /// It makes the tick at once, which saves a round trip. It has sent the step before it by then,
    /// so a fault loses nothing. The host must give that tick next, and gets its step.
    ahead,
};

constexpr bool is_ticked_ahead(Next next, Ticking ticking) {
    return ticking == Ticking::ahead && next.ticks() && next.delay_ms == 0;
}

/// What a game is given.
struct Move {
    using Kind = gamehost::bridge::MoveKind;

    Kind kind = Kind::command;
    std::string text{};
    /// How many ticks it stands for. It is 1 for the other kinds.
    std::uint32_t count = 1;

    static Move command(std::string text) { return {Kind::command, std::move(text)}; }
    static Move leave() { return {Kind::leave}; }
    static Move ticks(std::uint32_t count = 1) { return {Kind::ticks, {}, count}; }

    static auto fields(auto& it) { return std::tie(it.kind, it.text, it.count); }
    bool operator==(const Move&) const = default;
};

/// What a game answers to a move. It has been checked, and its text is safe to print.
struct Step {
    Next next{};
    Frame frame{};
    Score score{};
    /// Whose turn it is. It is the first seat's unless the game has two, and waits.
    Seat turn = Seat::first;
    /// The game reported an outcome though it is not over, which `score` no longer shows. The host
    /// notes this for `check`, so it is not among the fields of a message.
    bool has_early_outcome = false;

    static auto fields(auto& it) { return std::tie(it.next, it.frame, it.score, it.turn); }
    bool operator==(const Step&) const = default;
};

/// The outcome that counts, where a score disagrees with its game on whether that is over.
constexpr Outcome outcome_at(Next next, Outcome reported) {
    if (!next.is_over()) {
        return Outcome::playing;
    }
    return reported == Outcome::playing ? Outcome::quit : reported;
}

}  // namespace host::runner
