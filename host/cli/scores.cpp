#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/score_listing.hpp"
#include "cli/scored_game.hpp"
#include "core/unicode.hpp"
#include "ui/score_table.hpp"

#include <fmt/format.h>
#include <gamehost/words.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace host::cli {
namespace {

scores::Query query_from(const Arguments& arguments) {
    const std::uint64_t usual_top = arguments.operands.empty() ? 1 : 10;
    const auto top = arguments.number("top", 1, std::numeric_limits<std::int64_t>::max());
    scores::Query query{.top = static_cast<std::int64_t>(top.value_or(usual_top)),
                        .unassisted_only = arguments.has("unassisted")};
    if (const std::optional<std::string> player = arguments.text("player")) {
        query.player = gamehost::trim(*player);
    }
    return query;
}

std::string no_scores_line(const scores::Query& query, const std::optional<About>& game) {
    return fmt::format("{} no {}scores{} yet.\n",
                       game ? safe_line(game->title) + " has" : "There are",
                       query.unassisted_only ? "unassisted " : "",
                       query.player ? " by " + in_quotes(*query.player) : "");
}

Exit run_scores(const Arguments& arguments, Context& context) {
    arguments.forbid_together("json", "csv");
    scores::Query query = query_from(arguments);
    const scores::Store store = open_complete_store(context);
    std::optional<About> chosen;
    if (const std::optional<std::string> typed = arguments.operand(0)) {
        chosen = find_scored_game(*typed, store, context);
    }

    std::vector<scores::Row> rows;
    for (const About& game : chosen ? std::vector{*chosen} : store.games()) {
        query.game = game.id;
        std::ranges::move(store.top(query), std::back_inserter(rows));
    }
    if (arguments.has("json")) {
        print_json(scores_as_json(rows));
    } else if (arguments.has("csv")) {
        print(scores_as_csv(rows));
    } else if (rows.empty()) {
        print(no_scores_line(query, chosen));
    } else {
        print(chosen ? ui::scores_by_variant(chosen->title, rows) : ui::scores_across_games(rows));
    }
    return Exit::done;
}

}  // namespace

Command scores_command() {
    return {.name = "scores",
            .summary = "show the high scores",
            .description =
                "Shows the top ten of GAME or, with no game, each game's best. Each variant of a "
                "game, such as a board size, is ranked by itself. A filter hides rows and leaves "
                "the others' ranks as they are.\n\n"
                "To watch a score being made, give its ID to \"gamehost replay\".",
            .operands = {{"GAME", true}},
            .flags = {{"top", "N", "show this many scores of each variant"},
                      {"player", "NAME", "show only this player's scores"},
                      {"unassisted", "", "hide scores made with cheats, undo or a chosen seed"},
                      {"json", "", "print a JSON array"},
                      {"csv", "", "print CSV, for a spreadsheet"}},
            .examples = {{"scores", "Shows each game's best."},
                         {"scores wtk --unassisted", "Shows the top ten that were played fairly."},
                         {"scores gridworld --top 500 --csv > class.csv", "Makes a spreadsheet."}},
            .run = run_scores};
}

}  // namespace host::cli
