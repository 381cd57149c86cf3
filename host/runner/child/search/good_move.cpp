// Monte Carlo tree search (Kocsis and Szepesvari, "Bandit based Monte-Carlo planning", 2006), which
// also proves results where it can (Winands, Bjornsson and Saito, "Monte-Carlo tree search solver",
// 2008). Its sums are in whole numbers, so that every machine makes the same choices.
#include "runner/child/search/good_move.hpp"

#include "core/limits.hpp"

#include <gamehost/random.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace host::runner::search {
namespace {

/// What an ending is worth: 0 for a loss, 1 for a draw and 2 for a win.
using Points = std::uint8_t;
constexpr Points for_a_draw = 1;
constexpr Points for_a_win = 2;
constexpr Points unproved = UINT8_MAX;

/// Turns the first seat's points into those of `seat`.
constexpr std::uint32_t points_of(Seat seat, std::uint32_t points, std::uint32_t games = 1) {
    return seat == Seat::first ? points : for_a_win * games - points;
}

/// A state in the tree. Its points are the first seat's.
struct Node {
    std::uint32_t visits = 0;
    std::uint32_t points = 0;
    /// Its children lie side by side, in the order of its commands. A leaf has none yet.
    std::uint32_t first_child = 0;
    std::uint16_t child_count = 0;
    bool is_second_seats_turn = false;
    /// How it ends under best play.
    Points proved = unproved;

    [[nodiscard]] Seat turn() const { return is_second_seats_turn ? Seat::second : Seat::first; }

    [[nodiscard]] bool is_proved(Seat seat, Points worth) const {
        return proved != unproved && points_of(seat, proved) == worth;
    }
};

class Tree {
public:
    Tree(SearchedGame& game, std::uint64_t seed) : game_{game}, random_{seed} {
        nodes_.reserve(most_nodes);
        nodes_.emplace_back();
    }

    [[nodiscard]] bool is_solved() const { return nodes_.front().proved != unproved; }

    /// Follows the tree to a leaf, plays at random from there, and counts the result on the way.
    void explore(const State& start) {
        State& state = game_.copy_of(start);
        path_.assign(1, &nodes_.front());
        while (descend(state)) {
        }
        const Points points =
            path_.back()->proved != unproved ? path_.back()->proved : play_out(state);
        game_.release(state);

        bool may_be_proved = path_.back()->proved != unproved;
        std::ranges::reverse(path_);
        for (Node* node : path_) {
            ++node->visits;
            node->points += points;
            may_be_proved = may_be_proved && (node->proved != unproved || prove(*node));
        }
    }

    /// The place of a command that is proved to win, or else of the most visited that may not lose.
    [[nodiscard]] std::size_t best_command() {
        const Seat seat = nodes_.front().turn();
        const std::span<const Node> children = children_of(nodes_.front());
        const auto best = std::ranges::max_element(children, {}, [&](const Node& child) {
            return std::tuple{child.is_proved(seat, for_a_win), !child.is_proved(seat, 0),
                              child.visits};
        });
        return static_cast<std::size_t>(best - children.begin());
    }

private:
    /// Half of a hint's memory.
    static constexpr std::size_t most_nodes = limits::hint_memory_bytes / 2 / sizeof(Node);

    std::span<Node> children_of(const Node& node) {
        return std::span{nodes_}.subspan(node.first_child, node.child_count);
    }

    /// Plays one more command of the tree, unless the path has come to its end.
    bool descend(State& state) {
        Node& node = *path_.back();
        if (node.proved != unproved || (node.visits == 0 && path_.size() > 1)) {
            return false;
        }
        const std::span<const std::string_view> commands = game_.commands(state);
        if (node.child_count == 0) {
            if (commands.empty() || nodes_.size() + commands.size() > most_nodes) {
                return false;
            }
            node.first_child = static_cast<std::uint32_t>(nodes_.size());
            node.child_count = static_cast<std::uint16_t>(commands.size());
            node.is_second_seats_turn = game_.turn(state) == Seat::second;
            nodes_.resize(nodes_.size() + commands.size());
        } else if (commands.size() != node.child_count) {
            report_differing_copies();
        }
        const std::size_t place = place_to_explore(node);
        game_.play(state, commands[place]);
        path_.push_back(&children_of(node)[place]);
        if (state.next().is_over()) {
            path_.back()->proved = points_at_end(state);
        }
        return true;
    }

    /// The child with the best sum of its share of points and a bonus for being little visited.
    std::size_t place_to_explore(const Node& node) {
        // The sums are in fixed point. The bonus is that of UCT, sqrt(log2(node's visits) / 2 /
        // child's visits), and a child that has had no visit comes first.
        constexpr std::uint64_t whole = 1U << 16U;
        const std::uint64_t exploration =
            whole * whole / 2 * static_cast<std::uint64_t>(std::bit_width(node.visits));
        std::size_t best = 0;
        std::uint64_t sum_to_beat = 0;
        for (std::size_t place = 0; const Node& child : children_of(node)) {
            if (child.visits == 0) {
                return place;
            }
            if (!child.is_proved(node.turn(), 0)) {
                const std::uint64_t share = points_of(node.turn(), child.points, child.visits) *
                                            (whole / for_a_win) / child.visits;
                // The whole part of a square root is exact for numbers of this size.
                const std::uint64_t square = exploration / child.visits;
                const auto bonus =
                    static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square)));
                if (share + bonus >= sum_to_beat) {
                    best = place;
                    sum_to_beat = share + bonus + 1;
                }
            }
            ++place;
        }
        return best;
    }

    /// A run that is stuck, or goes on for too long, counts as a draw.
    Points play_out(State& state) {
        for (std::uint32_t length = 0; length < limits::two_seat_depth; ++length) {
            const std::span<const std::string_view> commands = game_.commands(state);
            if (commands.empty()) {
                break;
            }
            // This scales 32 random bits to a place in the list, which spares a division.
            const std::uint64_t place = (random_.next() >> 32U) * commands.size() >> 32U;
            game_.play(state, commands[place]);
            if (state.next().is_over()) {
                return points_at_end(state);
            }
        }
        return for_a_draw;
    }

    Points points_at_end(const State& state) {
        switch (game_.outcome(state)) {
            case Outcome::won: return for_a_win;
            case Outcome::draw: return for_a_draw;
            default: return 0;
        }
    }

    /// A state is proved once one of its commands is proved to win, or all of them are proved.
    bool prove(Node& node) {
        std::uint32_t best = 0;
        bool are_all_proved = true;
        for (const Node& child : children_of(node)) {
            if (child.proved == unproved) {
                are_all_proved = false;
            } else {
                best = std::max(best, points_of(node.turn(), child.proved));
            }
        }
        if (are_all_proved || best == for_a_win) {
            node.proved = static_cast<Points>(points_of(node.turn(), best));
        }
        return node.proved != unproved;
    }

    SearchedGame& game_;
    gamehost::Random random_;
    /// It never outgrows what it has reserved, so its nodes stay where they are.
    std::vector<Node> nodes_;
    std::vector<Node*> path_;
};

}  // namespace

void find_good_move(SearchedGame& game, const State& start, std::uint64_t work,
                    std::uint64_t seed) {
    const std::uint64_t end = game.work() + work;
    const std::span<const std::string_view> listed = game.commands(start);
    const std::vector<std::string> commands{listed.begin(), listed.end()};
    if (commands.empty()) {
        throw Stopped{Solution::Limit::commands};
    }
    game.found.commands = {commands.front()};
    Tree tree{game, seed};
    while (commands.size() > 1 && game.work() < end && !tree.is_solved()) {
        tree.explore(start);
        const std::size_t best = tree.best_command();
        if (best >= commands.size()) {
            report_differing_copies();
        }
        game.found.commands.front() = commands[best];
    }
}

}  // namespace host::runner::search
