// Whether two states that have the same key have the same future.
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "runner/offered_commands.hpp"
#include "testing/checks.hpp"

#include <gamehost/random.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace host::testing {
namespace {

/// Two ways from one setup to states that have the same key.
using Twins = std::pair<Script, Script>;

std::vector<std::string> commands_in(const Script& script) {
    std::vector<std::string> commands;
    for (const Turn& turn : script.turns) {
        commands.push_back(turn.input.text);
    }
    return commands;
}

std::string way_to(const Script& script) {
    return script.turns.empty() ? "at the start" : "after " + join(commands_in(script), ", ");
}

/// In the order of the alphabet, since their order may differ between twins.
std::vector<std::string> open_in(const Playout& playout) {
    std::vector<std::string> open = playout.listed_commands();
    std::vector<Action> offers;
    if (open.empty() && !playout.is_over() &&
        runner::list_offered_commands(playout.step().frame, offers)) {
        for (const Action& offer : offers) {
            open.push_back(offer.command);
        }
    }
    std::ranges::sort(open);
    return open;
}

/// Takes short random walks from one setup, and notes where they come to a key by another way.
std::vector<Twins> find_twins(GameUnderTest& tested, runner::Runner& runner,
                              gamehost::Random& random, const Setup& setup) {
    constexpr int most_steps = 250;
    constexpr std::size_t longest_walk = 24;
    std::map<std::string, Script> first_ways;
    std::set<std::vector<std::string>> ways;
    std::vector<Twins> twins;
    for (int steps = 0; steps < most_steps && tested.has_time(); ++steps) {
        // A game that never comes back to a state meets one again only in its first few moves.
        const auto length = random.between<std::size_t>(1, random.chance(1, 2) ? 4 : longest_walk);
        for (Playout walk = tested.start(runner, setup); !walk.is_over(); ++steps) {
            if (ways.insert(commands_in(tested.played)).second) {
                const auto [first, is_new] = first_ways.emplace(runner.key(), tested.played);
                if (!is_new) {
                    twins.emplace_back(first->second, tested.played);
                }
            }
            const std::vector<std::string> open = open_in(walk);
            if (open.empty() || tested.played.turns.size() >= length) {
                break;
            }
            walk.type(random.pick(open));
        }
    }
    return twins;
}

/// How two states differ in what a key stands for, as a clause. Empty if they do not.
std::string difference_between(const Playout& one, const Playout& other) {
    const Outcome first = one.step().score.outcome;
    const Outcome second = other.step().score.outcome;
    if (first != second) {
        return fmt::format("the outcome is {} in one and {} in the other", name_of(first),
                           name_of(second));
    }
    if (one.step().turn != other.step().turn) {
        return "it is the first seat's turn in only one of them";
    }
    return open_in(one) == open_in(other) ? "" : "other commands are open in one than in the other";
}

void compare_futures(runner::Runner& runner, gamehost::Random& random, const Twins& twins) {
    constexpr std::size_t most_commands = 12;
    Twins played = twins;
    Playout one{runner, played.first};
    Playout other{runner, played.second, nullptr, runner::Slot::second};
    for (std::vector<std::string> future; future.size() <= most_commands;) {
        if (const std::string difference = difference_between(one, other); !difference.empty()) {
            throw Problem{
                fmt::format(
                    "With the seed {}, it has the same key {} as {}. But {}{}.",
                    twins.first.setup.seed, way_to(twins.first), way_to(twins.second),
                    future.empty() ? "" : "once both are given " + join(future, ", ") + ", ",
                    difference),
                "Add to the key all that decides what can happen next: whose turn it is, what is "
                "hidden, and the Random too."};
        }
        const std::vector<std::string> open = open_in(one);
        if (open.empty()) {
            return;
        }
        future.push_back(random.pick(open));
        one.type(future.back());
        other.type(future.back());
    }
}

}  // namespace

void check_key(GameUnderTest& tested) {
    constexpr std::uint64_t setups = 2;
    constexpr std::size_t most_twins = 16;
    gamehost::Random random{0};
    runner::Runner runner = tested.fresh_runner();
    for (std::uint64_t number = 0; number < setups; ++number) {
        std::vector<Twins> twins = find_twins(tested, runner, random, tested.setup(number));
        // The shortest come first, since they are the easiest to follow.
        std::ranges::stable_sort(twins, {}, [](const Twins& pair) {
            return pair.first.turns.size() + pair.second.turns.size();
        });
        for (const std::size_t index : spread(twins.size(), most_twins)) {
            if (tested.has_time()) {
                compare_futures(runner, random, twins[index]);
            }
        }
    }
    runner.close();
}

}  // namespace host::testing
