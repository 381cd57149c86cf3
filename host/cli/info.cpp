#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/play_flags.hpp"
#include "core/options.hpp"
#include "session/levels.hpp"
#include "ui/table.hpp"

#include <fmt/format.h>

namespace host::cli {
namespace {

std::string options_section(const About& game) {
    std::vector<std::vector<std::string>> rows;
    for (const Option& option : game.options) {
        const auto value = option.default_value;
        const char* without_default = option.is_asked() ? "asked for" : "optional";
        rows.push_back({option.key, describe_values(option),
                        value ? "default " + describe_value(option, *value) : without_default,
                        option.summary});
    }
    return rows.empty() ? "" : "\nOptions (--set KEY=VALUE):\n" + ui::format_table(rows, {}, "  ");
}

std::string levels_section(const About& game, const session::Plan& plan, Context& context) {
    const Option* option = game.level_option();
    if (option == nullptr) {
        parse_setup(game, plan.assignments);  // A wrong one is refused all the same.
        return "";
    }
    std::vector<std::vector<std::string>> rows;
    for (const auto& [number, level, is_won] : session::list_levels(context, plan)) {
        const std::string standing = is_won ? "won" : "";
        rows.push_back({std::to_string(number), level.title,
                        level.problem.empty() ? standing : "cannot be played: " + level.problem});
    }
    return fmt::format(
        "\nLevels (--set {}=N):\n{}", option->key,
        rows.empty() ? "  There are none.\n" : ui::format_table(rows, {ui::Align::right}, "  "));
}

const char* describe_undo(const About& game) {
    if (game.undo == Undo::forbidden || game.is_real_time()) {
        return "not allowed";
    }
    return game.undo == Undo::free ? "free" : "marks the score assisted";
}

Exit run_info(const Arguments& arguments, Context& context) {
    const auto [library, game] = context.catalog.find(arguments.operands[0]);
    const std::string pace = game.is_real_time()
                                 ? fmt::format("real time, a tick every {} ms", game.tick_period_ms)
                                 : "turn-based";
    const std::string scoring = fmt::format(
        "{} wins; scores.txt holds {}",
        game.score_order == ScoreOrder::high_wins ? "highest" : "lowest",
        game.score_layout == ScoreLayout::log ? "a line for each score" : "the best run");
    print(wrapped(game.title + '\n' + game.summary) + '\n' +
          ui::format_table(
              {{"Id", game.id},
               {"Version", fmt::format("{} (rules version {})", game.version, game.rules_version)},
               {"Pace", pace},
               {"Undo", describe_undo(game)},
               {"Scores", scoring},
               {"Scores file", to_text(context.data.scores_file(game.id))},
               {"Library", to_text(library)}}) +
          options_section(game) + (game.rules.empty() ? "" : "\nRules:\n" + wrapped(game.rules)));
    // These come last, so that the rest is shown even if the game cannot list them.
    print(levels_section(game,
                         {.game = arguments.operands[0],
                          .assignments = read_assignments(arguments),
                          .name = read_name(arguments)},
                         context));
    return Exit::done;
}

}  // namespace

Command info_command() {
    return {.name = "info",
            .summary = "show a game's rules and options",
            .description =
                "Shows what a game says about itself: its rules, its options and how it is scored. "
                "For a game with levels, it lists those too, and marks the ones that you have won.",
            .operands = {{"GAME"}},
            .flags = {set_flag(), name_flag()},
            .examples = {{"info wtk", "Shows the options that --set takes for this game."},
                         {"info ./maze.so", "Looks at a library that is not installed."}},
            .data_folder = DataFolderUse::optional,
            .run = run_info};
}

}  // namespace host::cli
