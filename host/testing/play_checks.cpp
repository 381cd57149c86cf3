// Random games: with the default options, and with options at their bounds.
#include "testing/checks.hpp"

#include <algorithm>
#include <set>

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
/// stages, and the rest are short and give variety.
void record_references(GameUnderTest& tested) {
    constexpr std::size_t most_games = 12;
    constexpr std::size_t most_steps = 800;
    constexpr std::size_t long_game_steps = 500;
    constexpr std::size_t short_game_steps = 75;
    for (std::size_t steps = 0;
         steps < most_steps && tested.references.size() < most_games && tested.has_time();) {
        const std::size_t length = tested.references.empty() ? long_game_steps : short_game_steps;
        const auto play = [&](Playout& playout, const ReferenceRun& so_far) {
            playout.play_at_random([&] {
                return so_far.steps.size() > length || so_far.is_full() || !tested.has_time();
            });
            check_best_details(tested.game, playout.step());
        };
        tested.references.push_back(tested.record(tested.setup(tested.references.size()), play));
        steps += tested.references.back().steps.size();
    }
    tested.references_ended_at = std::chrono::system_clock::now();
}

/// Where there is a clock, a real-time game also gets ticks with no command between them.
void record_idle_game(GameUnderTest& tested) {
    constexpr std::size_t ticks = 100;
    tested.record({.setup = tested.setup(0),
                   .turns = std::vector<Turn>(ticks, {{recording::RecordedEvent::Kind::ticks}})});
}

/// The runner plays these by itself, which reaches many more states in the time.
void simulate_games(GameUnderTest& tested) {
    constexpr std::uint64_t most_games = 500;
    constexpr std::uint64_t most_commands = 10'000;
    constexpr std::uint32_t most_commands_a_game = 2'000;
    const Setup simulation{0, tested.setup(0).options};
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

/// Each option at each bound, or with each choice, and then all of them at one bound together.
std::vector<Settings> settings_at_bounds(const GameUnderTest& tested) {
    const Settings defaults = tested.setup(0).options;
    std::vector<Settings> found;
    std::set<Settings> seen{defaults};
    const auto add = [&](const Settings& settings) {
        if (seen.insert(settings).second) {
            found.push_back(settings);
        }
    };
    Settings least;
    Settings most;
    for (const Option& option : tested.game.options) {
        std::set<std::int64_t> values{option.minimum, option.maximum};
        for (std::int64_t choice = 1; choice < option.maximum && option.kind == OptionKind::choice;
             ++choice) {
            values.insert(choice);
        }
        for (const std::int64_t value : values) {
            Settings settings = defaults;
            settings[option.key] = value;
            add(settings);
        }
        least[option.key] = option.minimum;
        most[option.key] = option.maximum;
    }
    add(least);
    add(most);
    return found;
}

}  // namespace

void check_random_play(GameUnderTest& tested) {
    record_references(tested);
    tested.waiting_states = WaitingStates{tested.references};
    if (tested.game.is_real_time()) {
        record_idle_game(tested);
    }
    simulate_games(tested);
}

void check_options(GameUnderTest& tested) {
    constexpr std::size_t most_steps = 20;
    runner::Runner runner = tested.fresh_runner();
    std::uint64_t number = 0;
    for (Settings& settings : settings_at_bounds(tested)) {
        if (!tested.has_time()) {
            break;
        }
        const Script start{{tested.setup(number++).seed, std::move(settings)}};
        tested.branch(runner, start, [&](Playout& playout) {
            playout.play_at_random([&] { return tested.played.steps() >= most_steps; });
        });
    }
    runner.close();
}

void retry_play(GameUnderTest& tested, const Script& plan) {
    tested.record(plan.setup, [&](Playout& playout, const ReferenceRun& /*so_far*/) {
        playout.follow(plan);
        check_best_details(tested.game, playout.step());
    });
}

}  // namespace host::testing
