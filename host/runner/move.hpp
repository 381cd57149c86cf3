// What passes between the host and a running game.
#pragma once

#include "core/model.hpp"

#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

namespace host::runner {

/// Names one of the games that a Runner has going at once. Only `check` needs the second.
enum class Slot : std::uint8_t { first, second };

/// Something that changes a game's state.
struct Move {
    enum class Kind : std::uint8_t { command, leave, ticks };

    Kind kind = Kind::command;
    std::string text{};
    /// How many calls it stands for. Only ticks come in runs.
    std::uint32_t count = 1;

    static Move command(std::string text) { return {Kind::command, std::move(text)}; }
    static Move leave() { return {Kind::leave}; }
    static Move ticks(std::uint32_t count = 1) { return {Kind::ticks, {}, count}; }

    static auto fields(auto& it) { return std::tie(it.kind, it.text, it.count); }
    bool operator==(const Move&) const = default;
};

/// How a game stands after a move. It has been checked, and its text is safe to print.
struct Step {
    Next next{};
    Frame frame{};
    Score score{};
    /// The game reported an outcome though it is not over, which `score` no longer shows. The host
    /// notes this for `check`, so it is not among the fields that travel.
    bool has_early_outcome = false;

    static auto fields(auto& it) { return std::tie(it.next, it.frame, it.score); }
    bool operator==(const Step&) const = default;
};

}  // namespace host::runner
