// Finds a win in the fewest commands, for a game with one seat, by breadth-first search.
#pragma once

#include "runner/child/search/searched_game.hpp"
#include "runner/child/search/state_table.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace host::runner::search {

class ShortestWin {
public:
    explicit ShortestWin(SearchedGame& game) : game_{game}, table_{game} {}

    /// The commands, or nothing if no win can be reached. In that case it may be asked about
    /// another state of the run, and does not look again at the states that it has ruled out.
    std::optional<std::vector<std::string>> from(const State& start);

private:
    /// How a state was first reached: from which, and by which of the commands that were open.
    class Origin {
    public:
        Origin() = default;
        Origin(StateId parent, std::uint16_t command)
            : parent_{std::bit_cast<Halves>(parent)}, command_{command} {}

        [[nodiscard]] StateId parent() const { return std::bit_cast<StateId>(parent_); }
        [[nodiscard]] std::uint16_t command() const { return command_; }

    private:
        /// Every state has an Origin, and this spares it two bytes of padding.
        using Halves = std::array<std::uint16_t, 2>;

        Halves parent_{};
        std::uint16_t command_ = 0;
    };

    /// A state whose commands have yet to be tried. Only these are kept as copies of the game.
    struct Waiting {
        State* state = nullptr;
        StateId id = 0;
        std::uint32_t hash = 0;
        StateId parent = 0;
        std::uint32_t parent_hash = 0;
    };

    /// A state that has been reached, and has yet to be looked up.
    struct Reached {
        State* state = nullptr;
        Origin origin{};
        std::uint32_t hash = 0;
        std::uint32_t parent_hash = 0;
        std::uint32_t key_size = 0;
    };

    std::optional<Origin> try_commands(const Waiting& parent);
    void note_reached(State& state, const Waiting& from, std::uint16_t command);
    void queue_new_states();
    std::vector<std::string> commands_to(Origin end, const State& start);

    SearchedGame& game_;
    StateTable<Origin> table_;
    std::deque<Waiting> queue_;
    std::vector<Reached> reached_;
    /// The keys of `reached_`, end to end.
    std::string keys_;
};

}  // namespace host::runner::search
