// The answer to Search: it picks the method, and reports to the host between batches of calls.
#include "core/limits.hpp"
#include "runner/child/request_handler.hpp"
#include "runner/child/search/best_play.hpp"
#include "runner/child/search/good_move.hpp"
#include "runner/child/search/shortest_win.hpp"

#include <gamehost/random.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace host::runner {
namespace {

using search::SearchedGame;
using search::State;
using Goal = protocol::Search::Goal;

State& state_after(SearchedGame& game, const State& beginning, std::span<const Move> moves) {
    State& state = game.copy_of(beginning);
    for (const Move& move : moves) {
        game.repeat(state, move);
    }
    if (!state.next().waits()) {
        search::report_differing_copies();
    }
    return state;
}

/// How many of the commands in `moves` to take back, to reach a state that can be won. 0 if none
/// can.
std::uint64_t commands_to_undo(SearchedGame& game, search::ShortestWin& shortest_win,
                               const State& beginning, std::span<const Move> moves) {
    std::uint64_t undone = 0;
    for (std::size_t kept = moves.size(); kept-- > 0;) {
        if (moves[kept].kind == Move::Kind::command) {
            ++undone;
            State& earlier = state_after(game, beginning, moves.first(kept));
            if (shortest_win.from(earlier)) {
                return undone;
            }
            game.release(earlier);
        }
    }
    return 0;
}

/// Ticks are left out, since a recording may hold several as one move.
std::uint64_t seed_for_move(const Setup& setup, std::span<const Move> moves) {
    const auto commands = std::ranges::count(moves, Move::Kind::command, &Move::kind);
    return gamehost::Random{setup.seed}.next() ^ static_cast<std::uint64_t>(commands);
}

/// Leaves what it finds in `game.found`, and returns how far to undo.
std::uint64_t carry_out(const protocol::Search& request, SearchedGame& game, const State& beginning,
                        std::span<const Move> moves) {
    const State& start = state_after(game, beginning, moves);
    if (game.has_two_seats() && request.goal == Goal::solution) {
        search::find_best_play(game, start);
    } else if (game.has_two_seats()) {
        search::find_good_move(game, start, work_at(request.strength),
                               seed_for_move(request.setup, moves));
    } else {
        search::ShortestWin shortest_win{game};
        const auto win = shortest_win.from(start);
        game.found.result = win ? Solution::Result::won : Solution::Result::lost;
        if (win) {
            game.found.commands = *win;
        } else if (request.goal == Goal::hint) {
            return commands_to_undo(game, shortest_win, beginning, moves);
        }
    }
    return 0;
}

}  // namespace

protocol::Reply RequestHandler::answer(const protocol::Search& request, Reader& rest) {
    std::vector<Move> moves;
    while (moves.size() < request.move_count) {
        moves.push_back(rest.read<Move>());
    }
    // The computer's move must not depend on a measure of memory. Its tree has a fixed size.
    const std::uint64_t memory =
        request.goal == Goal::hint ? limits::hint_memory_bytes : limits::solve_memory_bytes;
    const auto pause = [this] {
        send(protocol::Searched{searched_->found});
        std::string inbox;
        return Reader{receive(inbox)}.read<protocol::SearchOn>().calls;
    };
    SearchedGame& game =
        searched_.emplace(descriptor_.about, calls_,
                          search::Allowance{request.most_states, memory,
                                            calls_.count + protocol::Search::first_calls, pause});
    const Instance& beginning =
        create(slots_.at(static_cast<std::size_t>(Slot::second)), request.setup);

    std::uint64_t undo = 0;
    try {
        undo = carry_out(request, game, beginning, moves);
    } catch (const search::Stopped& stopped) {
        game.found.limit = stopped.limit;
    }
    return protocol::Searched{game.found, undo, true};
}

}  // namespace host::runner
