// Random games, with the usual options.
#include "core/unicode.hpp"
#include "testing/checks.hpp"
#include "testing/explorer.hpp"
#include "testing/printing.hpp"

#include <gamehost/plain.hpp>
#include <gamehost/words.hpp>

#include <algorithm>

namespace host::testing {
namespace {

void check_best_details(const About& game, const runner::Step& step) {
    if (!step.next.is_over() || !step.score.ranked) {
        return;
    }
    const std::vector<Detail>& details = step.score.details;
    for (const std::string& name : game.best_details) {
        if (std::ranges::find(details, name, &Detail::name) == details.end()) {
            throw Problem{
                fmt::format("The final score has no detail named {}.", name),
                "Report every detail that best_details names, since scores.txt holds them."};
        }
    }
}

/// Every step of these runs is examined. The first is long, so that it reaches a game's later
/// stages, and the rest are short and give variety. The Explorer plays every third.
void record_references(GameUnderTest& tested) {
    constexpr std::size_t most_games = 12;
    constexpr std::size_t most_steps = 800;
    constexpr std::size_t long_game_steps = 500;
    constexpr std::size_t short_game_steps = 75;
    for (std::size_t steps = 0;
         steps < most_steps && tested.references.size() < most_games && tested.has_time();) {
        const std::size_t length = tested.references.empty() ? long_game_steps : short_game_steps;
        const auto play = [&](Playout& playout, const ReferenceRun& so_far) {
            const auto player =
                tested.references.size() % 3 == 1 ? &Playout::explore : &Playout::play_at_random;
            (playout.*player)([&] {
                return so_far.steps.size() > length || so_far.is_full() || !tested.has_time();
            });
            check_score(tested.game, playout);
        };
        tested.references.push_back(tested.record(tested.setup(tested.references.size()), play));
        steps += tested.references.back().steps.size();
    }
    tested.references_ended_at = std::chrono::system_clock::now();
}

/// Whether any frame of a run has more to see than a prompt or an error.
bool shows_something(const ReferenceRun& run) {
    const auto is_shown = [](const Block& block) {
        return !std::holds_alternative<Prompt>(block.content) &&
               gamehost::kind_of(block) != TextKind::error &&
               !gamehost::trim(gamehost::to_plain(block)).empty();
    };
    for (std::size_t index = 0; index < run.steps.size(); ++index) {
        if (std::ranges::any_of(run.step_at(index).frame.blocks, is_shown)) {
            return true;
        }
    }
    return false;
}

/// A game may print to debug itself, but not in place of rendering.
void check_printing(GameUnderTest& tested) {
    const auto printer = std::ranges::find_if(
        tested.references, [](const ReferenceRun& run) { return !run.first_line_printed.empty(); });
    if (printer == tested.references.end()) {
        return;
    }
    const std::string printing = describe_printing(printer->first_line_printed);
    if (std::ranges::none_of(tested.references, shows_something)) {
        Problem problem{printing + " Its frames show nothing.", std::string{remedy_for_printing}};
        problem.is_of_all_runs = true;
        throw Problem{problem};
    }
    tested.note = fmt::format("{} {}", printing, remedy_for_printing);
}

/// Where there is a clock, a real-time game also gets ticks with no command between them.
void record_idle_game(GameUnderTest& tested) {
    constexpr std::size_t ticks = 100;
    tested.record({.setup = tested.setup(0),
                   .turns = std::vector<Turn>(ticks, {{recording::RecordedEvent::Kind::ticks}})});
}

/// Most words get nowhere, so a game that wants words is given more turns.
void explore_games(GameUnderTest& tested) {
    constexpr std::size_t most_games = 60;
    constexpr std::size_t turns_a_game = 100;
    constexpr std::size_t first_seed_number = 1'000;
    constexpr std::size_t cost_of_an_action = 5;
    constexpr std::size_t budget = 2'500;
    runner::Runner runner = tested.fresh_runner();
    std::size_t spent = 0;
    for (std::size_t game = 0; game < most_games && spent < budget && tested.has_time(); ++game) {
        tested.branch(runner, {tested.setup(first_seed_number + game)}, [&](Playout& playout) {
            playout.explore([&] {
                spent += wants_words(playout.step().frame) ? 1 : cost_of_an_action;
                return tested.played.turns.size() >= turns_a_game || !tested.has_time();
            });
            check_score(tested.game, playout);
        });
    }
    runner.close();
}

/// The runner plays these by itself, which reaches many more states in the time.
void simulate_games(GameUnderTest& tested) {
    constexpr std::uint64_t most_games = 500;
    constexpr std::uint64_t most_commands = 10'000;
    constexpr std::uint32_t most_commands_a_game = 2'000;
    Setup simulation = tested.setup(0);
    simulation.seed = 0;
    try {
        runner::Runner runner = tested.fresh_runner();
        for (std::uint64_t game = 0, commands = 0;
             game < most_games && commands < most_commands && tested.has_time(); ++game) {
            commands += runner.simulate(simulation, {game, 1, most_commands_a_game})[0].commands;
        }
    } catch (const runner::SimulationFault& fault) {
        tested.record(tested.setup(fault.run_number),
                      [&](Playout& playout, const ReferenceRun& /*so_far*/) {
                          playout.play_at_random(
                              [&] { return tested.played.turns.size() >= most_commands_a_game; });
                      });
        throw;
    }
}

}  // namespace

void check_score(const About& game, const Playout& playout) {
    check_best_details(game, playout.step());
    const Score& score = playout.step().score;
    const bool is_told = !score.variant.empty() || (playout.is_over() && score.ranked);
    if (const Level* level = playout.level();
        level != nullptr && is_told && score.variant != level->variant) {
        throw Problem{fmt::format("Its level is listed with the variant {}, but its score has {}.",
                                  in_quotes(level->variant), in_quotes(score.variant)),
                      "Give the same variant in both, since that is how the host knows which "
                      "levels have been won."};
    }
}

void check_random_play(GameUnderTest& tested) {
    record_references(tested);
    tested.waiting_states = WaitingStates{tested.references};
    if (tested.game.is_real_time()) {
        record_idle_game(tested);
    }
    simulate_games(tested);
    check_printing(tested);
    explore_games(tested);
}

void retry_play(GameUnderTest& tested, const Script& plan) {
    tested.record(plan.setup, [&](Playout& playout, const ReferenceRun& /*so_far*/) {
        playout.follow(plan);
        // Random play asks for these before each move, and may have failed there.
        static_cast<void>(playout.listed_commands());
        check_score(tested.game, playout);
    });
}

}  // namespace host::testing
