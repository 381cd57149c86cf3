// What a search is asked, and what it finds.
#pragma once

#include "core/model.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace host::runner {

/// Rises with any change that could make the computer choose another move. Recordings name it.
inline constexpr std::uint32_t search_version = 1;

enum class Strength : std::uint8_t { easy, medium, hard };

inline constexpr std::array all_strengths{Strength::easy, Strength::medium, Strength::hard};

constexpr std::string_view name_of(Strength strength) {
    constexpr std::array<std::string_view, 3> names{"easy", "medium", "hard"};
    return names.at(static_cast<std::size_t>(strength));
}

/// The calls into the game after which the computer stops thinking. They are a count and not a
/// time, so that it chooses the same move on every machine.
constexpr std::uint64_t work_at(Strength strength) {
    constexpr std::array<std::uint64_t, 3> calls{3'000, 80'000, 8'000'000};
    return calls.at(static_cast<std::size_t>(strength));
}

/// Whether the host may search a game on a player's behalf. A copy of any other game would know
/// what the player does not.
inline bool is_open_to_search(const About& game) {
    return game.hides_nothing && game.has(Verb::copy);
}

inline bool is_searched_for_hints(const About& game) {
    return is_open_to_search(game) && !game.is_real_time();
}

inline bool offers_hints(const About& game) {
    return game.has(Verb::hint) || is_searched_for_hints(game);
}

/// How a game ends under best play, for the side to move.
struct Solution {
    enum class Result : std::uint8_t { unknown, won, lost, draw };

    /// Why a result is unknown.
    enum class Limit : std::uint8_t {
        none,      ///< The search has not ended, or it was stopped.
        states,    ///< It met as many states as it was allowed.
        memory,    ///< It came near the limit on memory.
        depth,     ///< Play can go on for longer than the search looks ahead.
        commands,  ///< At some step the game takes commands that cannot be listed.
    };

    Result result = Result::unknown;
    Limit limit = Limit::none;
    /// With one seat, a win in the fewest commands. With two, a move that gets the result.
    std::vector<std::string> commands{};
    std::uint64_t states = 0;
    /// How many commands ahead the search has looked.
    std::uint32_t depth = 0;

    static auto fields(auto& it) {
        return std::tie(it.result, it.limit, it.commands, it.states, it.depth);
    }
};

constexpr std::string_view name_of(Solution::Result result) {
    constexpr std::array<std::string_view, 4> names{"unknown", "won", "lost", "draw"};
    return names.at(static_cast<std::size_t>(result));
}

/// A cell of one of a frame's boards, which are counted from 0 in the order of its blocks.
struct HintedCell {
    std::size_t board = 0;
    int x = 0;
    int y = 0;

    bool operator==(const HintedCell&) const = default;
};

/// The answer to a player who asks for a hint.
struct HintAnswer {
    enum class Kind : std::uint8_t { nothing_found, move, cannot_be_won, too_late };

    Kind kind = Kind::nothing_found;
    /// The command is that of a `move`. The reason is the game's own, and may come with any kind.
    Hint hint{};
    /// With `move`: the cells to mark, if there are any.
    std::vector<HintedCell> cells{};
    /// With `cannot_be_won`: how many commands to take back to reach a step from which it can be.
    /// It is 0 if no such step was found.
    std::uint64_t undo = 0;
};

}  // namespace host::runner
