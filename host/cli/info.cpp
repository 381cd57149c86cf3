#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/options.hpp"
#include "ui/table.hpp"

#include <fmt/format.h>

namespace host::cli {
namespace {

std::string options_section(const About& game) {
    std::vector<std::vector<std::string>> rows;
    for (const Option& option : game.options) {
        const auto value = option.default_value;
        rows.push_back({option.key, describe_values(option),
                        value ? "default " + describe_value(option, *value) : "asked for",
                        option.summary});
    }
    return rows.empty() ? "" : "\nOptions (--set KEY=VALUE):\n" + ui::format_table(rows, {}, "  ");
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
               {"Scores", scoring},
               {"Scores file", to_text(context.data.scores_file(game.id))},
               {"Library", to_text(library)}}) +
          options_section(game) + (game.rules.empty() ? "" : "\nRules:\n" + wrapped(game.rules)));
    return Exit::done;
}

}  // namespace

Command info_command() {
    return {.name = "info",
            .summary = "show a game's rules and options",
            .description =
                "Shows what a game says about itself: its rules, its options and how it is scored.",
            .operands = {{"GAME"}},
            .examples = {{"info wtk", "Shows the options that --set takes for this game."},
                         {"info ./maze.so", "Looks at a library that is not installed."}},
            .run = run_info,
            .needs_data_folder = false};
}

}  // namespace host::cli
