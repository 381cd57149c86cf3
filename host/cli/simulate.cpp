#include "cli/commands.hpp"
#include "cli/fault_recording.hpp"
#include "cli/output.hpp"
#include "cli/play_flags.hpp"
#include "cli/progress.hpp"
#include "cli/simulation_report.hpp"
#include "core/limits.hpp"
#include "core/options.hpp"
#include "core/words.hpp"
#include "platform/environment.hpp"
#include "platform/interrupts.hpp"
#include "runner/random_player.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace host::cli {
namespace {

constexpr std::uint64_t usual_games = 1'000;

testing::SimulationPlan read_simulation_plan(const Arguments& arguments, const About& game) {
    const std::uint64_t games =
        arguments.number("games", 1, limits::simulated_games).value_or(usual_games);
    const std::uint64_t jobs =
        arguments.number("jobs", 1, limits::jobs).value_or(platform::processor_count());
    Setup setup = parse_setup(game, read_assignments(arguments));
    setup.seed = read_seed(arguments).value_or(recording::random_seed());
    return {.setup = std::move(setup),
            .games = games,
            .jobs = static_cast<unsigned>(std::min({jobs, games, limits::jobs}))};
}

testing::Statistics simulate_with_progress(const Context& context, const catalog::Game& game,
                                           const testing::SimulationPlan& plan) {
    const platform::InterruptScope interrupts;
    Progress progress{"Simulating", plan.games};
    return testing::simulate(context.catalog.launch(), game, plan, [&](std::uint64_t done) {
        progress.update(done);
        return platform::pending_interrupt() == platform::Interrupt::none;
    });
}

/// Says what happened, and returns the same as JSON.
nlohmann::ordered_json report_fault(const Context& context, const catalog::Game& game,
                                    const Setup& simulation, const runner::SimulationFault& fault) {
    const Setup setup{runner::run_seed(simulation.seed, fault.run_number), simulation.options,
                      simulation.files};
    say(fmt::format("gamehost: {}\nThat was in game {} of --seed {}, which has the seed {}.",
                    fault.what(), fault.run_number + 1, simulation.seed, setup.seed));
    nlohmann::ordered_json json{{"message", fault.what()},
                                {"number", fault.run_number + 1},
                                {"seed", std::to_string(setup.seed)},
                                {"recording", nullptr}};
    const auto recording = testing::reproduce(context.catalog.launch(), game, setup);
    if (!recording) {
        say("That game does not fail when it is played alone, so something outlasts an instance. "
            "To look for it: " +
            context.suggest("check " + shell_word(to_text(game.library))));
    } else if (const auto kept =
                   keep_fault_recording(context, *recording, game.library, "simulate")) {
        say("To see it happen again: " + kept->command);
        json["recording"] = to_text(kept->file);
    }
    return json;
}

Exit run_simulate(const Arguments& arguments, Context& context) {
    const catalog::Game game = context.catalog.find(arguments.operands[0]);
    const testing::SimulationPlan plan = read_simulation_plan(arguments, game.about);
    testing::Statistics statistics;
    try {
        statistics = simulate_with_progress(context, game, plan);
    } catch (const runner::SimulationFault& fault) {
        nlohmann::ordered_json json = plan_as_json(game.about, plan);
        json["fault"] = report_fault(context, game, plan.setup, fault);
        if (arguments.has("json")) {
            print_json(json);
        }
        return Exit::plugin_failed;
    }
    if (statistics.games() > 0 && arguments.has("json")) {
        print_json(simulation_as_json(game.about, plan, statistics));
    } else if (statistics.games() > 0) {
        print(simulation_as_text(game.about, plan, statistics));
    }
    if (!statistics.is_repeatable) {
        say("gamehost: A game came out differently when it was played again alone, so these "
            "results depend on more than the seed. To look for the cause: " +
            context.suggest("check " + shell_word(to_text(game.library))));
    }
    if (statistics.games() < plan.games) {
        throw Error{"The simulation was interrupted after {} of {}.", statistics.games(),
                    counted(static_cast<std::int64_t>(plan.games), "game")};
    }
    return Exit::done;
}

}  // namespace

Command simulate_command() {
    return {
        .name = "simulate",
        .summary = "play many random games, for balancing",
        .description = fmt::format(
            "Plays GAME at random many times, and shows the outcomes, the scores and the games' "
            "lengths. The player never chooses to quit, and a game is stopped after {} commands. "
            "No score is stored.\n\n"
            "The same --seed gives the same results, whatever --jobs is. Ctrl-C shows the results "
            "so far.",
            limits::simulated_commands),
        .operands = {{"GAME"}},
        .flags = {{"games", "N", fmt::format("how many games to play (default {})", usual_games)},
                  {"jobs", "N", "how many to play at once (default: one for each core)"},
                  {"seed", "N", "derive the games' seeds from this, and not from a random one"},
                  set_flag(),
                  {"json", "", "print the results as a JSON object"}},
        .examples = {{"simulate gridworld", "Shows how often a random walk finds the gold."},
                     {"simulate wtk --games 100000 --seed 1 --set player_health=10",
                      "Shows what an option does to the scores."}},
        .data_folder = DataFolderUse::logs,
        .run = run_simulate};
}

}  // namespace host::cli
