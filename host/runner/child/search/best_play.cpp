// The search asks of each seat whether it can force a win within so many commands, and raises that
// number until it has its answer. Every answer is exact, so a state that recurs misleads nothing.
#include "runner/child/search/best_play.hpp"

#include "core/limits.hpp"
#include "runner/child/search/state_table.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace host::runner::search {
namespace {

using Depth = std::uint16_t;
constexpr Depth forever = UINT16_MAX;

/// Whether a seat can force a win within some depth.
enum class Wins : std::uint8_t { yes, not_yet, never };

struct Verdict {
    Wins wins = Wins::not_yet;
    /// The place of the command that decided it, if one did.
    std::uint16_t command = 0;
};

/// What is known of one seat's chances in one state.
struct Chances {
    Depth wins_within = forever;
    Depth cannot_win_within = 0;
    /// The command that last decided the question, which is tried first.
    std::uint16_t command = 0;

    [[nodiscard]] std::optional<Verdict> at(Depth depth) const {
        if (wins_within <= depth) {
            return Verdict{Wins::yes, command};
        }
        if (cannot_win_within >= depth) {
            return Verdict{cannot_win_within == forever ? Wins::never : Wins::not_yet, command};
        }
        return std::nullopt;
    }
};

class Knowledge {
public:
    Chances& of(Seat seat) { return seats_[static_cast<std::size_t>(seat)]; }

    void note(Seat seat, Depth depth, Verdict verdict);

private:
    std::array<Chances, 2> seats_{};
};

Seat other_than(Seat seat) {
    return seat == Seat::first ? Seat::second : Seat::first;
}

void Knowledge::note(Seat seat, Depth depth, Verdict verdict) {
    Chances& chances = of(seat);
    chances.command = verdict.command;
    if (verdict.wins == Wins::yes) {
        chances.wins_within = std::min(chances.wins_within, depth);
        of(other_than(seat)).cannot_win_within = forever;
    } else {
        chances.cannot_win_within =
            std::max(chances.cannot_win_within, verdict.wins == Wins::never ? forever : depth);
    }
}

// NOLINTBEGIN(misc-no-recursion): limits::two_seat_depth bounds it.
class Prover {
public:
    explicit Prover(SearchedGame& game) : game_{game}, table_{game} {}

    /// `state` waits for input, and `depth` is at least 1.
    Verdict ask(const State& state, Seat seat, Depth depth) {
        // The last command is quicker to try than to look up.
        if (depth == 1) {
            return try_commands(state, open_in(state, depth), seat, depth, 0);
        }
        if (!game_.has_key()) {
            game_.count_state();
            return try_commands(state, open_in(state, depth), seat, depth, 0);
        }
        const std::string_view key = game_.key(state);
        const auto [id, is_new] = table_.insert(key, hash_of(key), {});
        if (const auto known = table_.get(id).of(seat).at(depth)) {
            return *known;
        }
        const Open& open = open_in(state, depth);
        if (is_new) {
            // A win on the spot settles the question for both seats.
            note(id, open.turn, 1, try_commands(state, open, open.turn, 1, 0));
        }
        // Each depth in turn finds a short win before a long one, and a good command to try first.
        for (;;) {
            const Chances chances = table_.get(id).of(seat);
            if (const auto known = chances.at(depth)) {
                return *known;
            }
            const auto next = static_cast<Depth>(chances.cannot_win_within + 1);
            note(id, seat, next, try_commands(state, open, seat, next, chances.command));
        }
    }

private:
    struct Open {
        Seat turn = Seat::first;
        std::vector<std::string> commands{};
    };

    /// The depths of the calls in progress all differ, so each has a list of its own to reuse.
    const Open& open_in(const State& state, Depth depth) {
        Open& open = open_at_depth_[depth];
        const std::span<const std::string_view> commands = game_.commands(state);
        if (commands.empty()) {
            throw Stopped{Solution::Limit::commands};
        }
        open.commands.assign(commands.begin(), commands.end());
        open.turn = game_.turn(state);
        return open;
    }

    /// On its own turn, `seat` needs one command that wins. On the other's, every command must.
    Verdict try_commands(const State& state, const Open& open, Seat seat, Depth depth,
                         std::uint16_t first) {
        const bool is_own_turn = open.turn == seat;
        if (first >= open.commands.size()) {
            gamehost::bridge::breach("two states with the same key had different commands open");
        }
        Verdict undecided{is_own_turn ? Wins::never : Wins::yes, first};
        for (std::size_t tried = 0; tried < open.commands.size(); ++tried) {
            // The others follow `first` in the game's own order.
            const std::size_t place = tried == 0 ? first : tried - (tried <= first ? 1 : 0);
            const Wins wins = wins_after(state, open.commands[place], seat, depth);
            if ((wins == Wins::yes) == is_own_turn) {
                return {wins, static_cast<std::uint16_t>(place)};
            }
            if (wins == Wins::not_yet) {
                undecided.wins = wins;
            }
        }
        return undecided;
    }

    Wins wins_after(const State& state, std::string_view command, Seat seat, Depth depth) {
        State& child = game_.copy_of(state);
        game_.play(child, command);
        Wins wins = Wins::not_yet;
        if (child.next().is_over()) {
            const Outcome wanted = seat == Seat::first ? Outcome::won : Outcome::lost;
            wins = game_.outcome(child) == wanted ? Wins::yes : Wins::never;
        } else if (depth > 1) {
            wins = ask(child, seat, static_cast<Depth>(depth - 1)).wins;
        }
        game_.release(child);
        return wins;
    }

    void note(StateId id, Seat seat, Depth depth, Verdict verdict) {
        Knowledge knowledge = table_.get(id);
        knowledge.note(seat, depth, verdict);
        table_.set(id, knowledge);
    }

    SearchedGame& game_;
    StateTable<Knowledge> table_;
    std::vector<Open> open_at_depth_ = std::vector<Open>(limits::two_seat_depth + 1);
};
// NOLINTEND(misc-no-recursion)

}  // namespace

void find_best_play(SearchedGame& game, const State& start) {
    const Seat mover = game.turn(start);
    const auto conclude = [&](Solution::Result result, std::size_t place) {
        const std::span<const std::string_view> commands = game.commands(start);
        if (place >= commands.size()) {
            report_differing_copies();
        }
        game.found.commands = {std::string{commands[place]}};
        game.found.result = result;
    };

    Prover prover{game};
    // Whether each seat can force a win. The command of the second is the mover's that prevents it.
    Verdict for_mover;
    Verdict for_opponent;
    for (Depth depth = 1; depth <= limits::two_seat_depth; ++depth) {
        game.found.depth = depth;
        if (for_mover.wins == Wins::not_yet) {
            for_mover = prover.ask(start, mover, depth);
        }
        if (for_mover.wins == Wins::yes) {
            return conclude(Solution::Result::won, for_mover.command);
        }
        const std::uint16_t longest_defence = for_opponent.command;
        if (for_opponent.wins == Wins::not_yet) {
            for_opponent = prover.ask(start, other_than(mover), depth);
        }
        if (for_opponent.wins == Wins::yes) {
            return conclude(Solution::Result::lost, longest_defence);
        }
        if (for_mover.wins == Wins::never && for_opponent.wins == Wins::never) {
            return conclude(Solution::Result::draw, for_opponent.command);
        }
    }
    throw Stopped{Solution::Limit::depth};
}

}  // namespace host::runner::search
