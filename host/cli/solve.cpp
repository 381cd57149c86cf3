#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/play_flags.hpp"
#include "cli/progress.hpp"
#include "core/limits.hpp"
#include "core/options.hpp"
#include "core/words.hpp"
#include "platform/interrupts.hpp"
#include "runner/pending.hpp"
#include "runner/searcher.hpp"
#include "testing/opening.hpp"

#include <nlohmann/json.hpp>

#include <atomic>

namespace host::cli {
namespace {

using runner::Solution;

constexpr std::uint64_t usual_states = 10'000'000;

void require_copy(const About& game) {
    if (!game.has(Verb::copy)) {
        throw Error{
            "{} cannot be solved, since it cannot be copied. Its author can add that: in C++, "
            "write GAMEHOST_GAME(Class, v1_1::Verb::copy), and in C, set copy in the gh_game.",
            game.id};
    }
}

/// After Ctrl-C, the result is unknown, with no limit named.
Solution solve_with_progress(const runner::Searcher& searcher, const runner::RunSoFar& run,
                             std::uint64_t most_states) {
    const platform::InterruptScope interrupts;
    std::atomic<std::uint64_t> states = 0;
    Progress progress{"Searching states", most_states};
    runner::Pending<Solution> search{[&](const std::stop_token& stop) {
        return searcher.solve(
            run, most_states, [&](const Solution& so_far) { states = so_far.states; }, stop);
    }};
    while (!search.is_ready(std::chrono::milliseconds{50})) {
        if (platform::pending_interrupt() != platform::Interrupt::none) {
            return {.states = states};
        }
        progress.update(states);
    }
    return search.take();
}

/// The result of a run that is over already, for the seat that did not move last.
Solution solution_at_end(const About& game, const testing::Opening& opening) {
    using enum Solution::Result;
    const Outcome outcome = opening.step.score.outcome;
    if (outcome == Outcome::draw && game.has(Verb::turn)) {
        return {draw};
    }
    const bool is_for_second_seat = game.has(Verb::turn) && opening.last_mover == Seat::first;
    return {(outcome == Outcome::won) != is_for_second_seat ? won : lost};
}

std::string why_unknown(const About& game, const Solution& solution) {
    const char* without_key =
        game.has(Verb::key) ? ""
                            : " With the verb key, the search would meet each state only once.";
    switch (solution.limit) {
        case Solution::Limit::none: break;
        case Solution::Limit::states:
            return fmt::format("the search reached its limit, which --states can raise.{}",
                               without_key);
        case Solution::Limit::memory:
            return fmt::format("the search came near the limit of {} MiB of memory.{}",
                               limits::game_memory_bytes >> 20U, without_key);
        case Solution::Limit::depth:
            return fmt::format("play can go on for more than {} commands.", solution.depth);
        case Solution::Limit::commands:
            return "at one step the game does not say which commands are open. Its author can "
                   "list them with the verb commands.";
    }
    return "the search was interrupted.";
}

std::string verdict_on(const About& game, const Solution& solution) {
    if (solution.result == Solution::Result::unknown) {
        return "The result is unknown: " + why_unknown(game, solution);
    }
    const bool is_won = solution.result == Solution::Result::won;
    if (!game.has(Verb::turn)) {
        return is_won ? fmt::format("It can be won in {}, and no fewer.",
                                    counted(std::ssize(solution.commands), "command"))
                      : "It cannot be won.";
    }
    if (solution.result == Solution::Result::draw) {
        return "With best play it is a draw.";
    }
    return fmt::format("With best play the side to move {}, after {}.", is_won ? "wins" : "loses",
                       counted(solution.depth, "more command"));
}

Exit run_solve(const Arguments& arguments, Context& context) {
    const std::uint64_t most_states =
        arguments.number("states", 1, limits::solved_states).value_or(usual_states);
    runner::Runner runner{context.catalog.launch(),
                          context.catalog.find(arguments.operands[0]).library};
    const About& game = runner.about();
    require_copy(game);
    Setup setup = parse_setup(game, read_assignments(arguments));
    setup.seed = read_seed(arguments).value_or(0);
    const testing::Opening opening = testing::play_opening(runner, setup, arguments.path("after"));

    const bool is_over = opening.step.next.is_over();
    const Solution solution =
        is_over ? solution_at_end(game, opening)
                : solve_with_progress(runner::Searcher{runner}, opening.run, most_states);
    if (arguments.has("json")) {
        print_json({{"result", name_of(solution.result)},
                    {"commands", solution.commands},
                    {"states", solution.states},
                    {"seed", std::to_string(setup.seed)}});
    } else if (!solution.commands.empty()) {
        print(join(solution.commands, "\n") + '\n');
    }
    if (!arguments.has("json") || solution.result == Solution::Result::unknown) {
        say(is_over ? fmt::format("The game is over already, and the result{} is: {}.",
                                  game.has(Verb::turn) ? " for the side that would move" : "",
                                  name_of(solution.result))
                    : fmt::format("{}\nSearched {}, with the seed {}.", verdict_on(game, solution),
                                  counted(static_cast<std::int64_t>(solution.states), "state"),
                                  setup.seed));
    }
    const bool is_answered = game.has(Verb::turn) ? solution.result != Solution::Result::unknown
                                                  : solution.result == Solution::Result::won;
    return is_answered ? Exit::done : Exit::failed;
}

}  // namespace

Command solve_command() {
    return {.name = "solve",
            .summary = "find the shortest win, or the result of best play",
            .description =
                "Searches copies of GAME. With one seat, it finds a win in the fewest commands. "
                "With two, it finds the result under best play for the side to move, and a move "
                "that gets it. The commands go to standard output, one a line.\n\n"
                "At a limit, or after Ctrl-C, the result is unknown. The exit status is 1 then, "
                "and for a game with one seat that cannot be won.",
            .operands = {{"GAME"}},
            .flags = {set_flag(),
                      {"seed", "N", "solve the run with this seed (default 0)"},
                      {"after", "FILE", "start after the commands in this file, one a line"},
                      {"states", "N",
                       fmt::format("give up after so many states (default {})", usual_states)},
                      {"json", "", "print the result as a JSON object"}},
            .examples = {{"solve gridworld", "Prints the shortest way to the gold."},
                         {"solve sokoban --set level=7", "Solves a level in the fewest moves."},
                         {"solve four --after moves.txt", "Says who wins from there, and how."}},
            .data_folder = DataFolderUse::optional,
            .run = run_solve};
}

}  // namespace host::cli
