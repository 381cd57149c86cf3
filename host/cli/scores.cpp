#include "cli/commands.hpp"
#include "cli/contest_flags.hpp"
#include "cli/output.hpp"
#include "cli/score_listing.hpp"
#include "cli/scored_game.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "ui/json/listings.hpp"
#include "ui/score_table.hpp"

#include <fmt/format.h>
#include <gamehost/words.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace host::cli {
namespace {

scores::Query query_from(const Arguments& arguments) {
    constexpr std::int64_t all = std::numeric_limits<std::int64_t>::max();
    scores::Query query{.unassisted_only = arguments.has("unassisted"),
                        .since = read_time(arguments, "since", DateMeans::its_start).value_or(""),
                        .contest = read_contest(arguments),
                        .is_standings = arguments.has("standings")};
    if (const auto top = arguments.number("top", 1, all)) {
        query.top = static_cast<std::int64_t>(*top);
    } else if (query.is_standings) {
        query.top = all;
    } else if (arguments.operands.empty() && query.contest.empty()) {
        query.top = 1;
    }
    if (const std::optional<std::string> player = arguments.text("player")) {
        query.player = gamehost::trim(*player);
    }
    return query;
}

std::string no_scores_line(const scores::Query& query, const std::optional<About>& game) {
    return fmt::format("{} no {}scores{}{}{} yet.\n",
                       game ? safe_line(game->title) + " has" : "There are",
                       query.unassisted_only ? "unassisted " : "",
                       query.player ? " by " + in_quotes(*query.player) : "",
                       query.contest.empty() ? "" : " in the contest " + query.contest,
                       query.since.empty() ? "" : " since " + describe_time(query.since));
}

/// Says that the daily games of other days are not listed, if any has scores.
void mention_other_days(const std::vector<About>& games, const scores::Store& store,
                        const Context& context) {
    std::set<std::string> days;
    for (const About& game : games) {
        days.merge(store.other_days(game.id));
    }
    if (!days.empty()) {
        say(fmt::format("Not shown: the daily games of {}. To see one: {}",
                        counted(std::ssize(days), "other day"),
                        context.suggest("scores --contest " + *days.rbegin())));
    }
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
    const std::vector<About> games = chosen ? std::vector{*chosen} : store.games();
    for (const About& game : games) {
        query.game = game.id;
        std::ranges::move(store.top(query), std::back_inserter(rows));
    }
    if (arguments.has("json")) {
        print_json(ui::scores_as_json(rows));
    } else if (arguments.has("csv")) {
        print(scores_as_csv(rows, query.is_standings));
    } else if (rows.empty()) {
        print(no_scores_line(query, chosen));
    } else {
        print(chosen ? ui::scores_by_variant(chosen->title, rows) : ui::scores_across_games(rows));
    }
    if (query.contest.empty()) {
        mention_other_days(games, store, context);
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
                "--standings lists every player once, with their best score and their attempts. "
                "Of the daily games, only today's is shown unless --contest names a date.\n\n"
                "To watch a score being made, give its ID to \"gamehost replay\".",
            .operands = {{"GAME", true}},
            .flags = {{"top", "N", "show this many scores of each variant"},
                      {"player", "NAME", "show only this player's scores"},
                      {"unassisted", "", "hide scores made with help, such as undo or a hint"},
                      {"since", "DATE", "hide scores from before this day, such as 2026-03-01"},
                      {"standings", "", "rank each player's best, and count their attempts"},
                      {"contest", "NAME", "show only this contest's scores"},
                      {"daily", "", "show only today's daily game"},
                      {"json", "", "print a JSON array"},
                      {"csv", "", "print CSV, for a spreadsheet"}},
            .examples = {{"scores", "Shows each game's best."},
                         {"scores wtk --unassisted", "Shows the top ten that were played fairly."},
                         {"scores --contest week1 --standings", "Ranks a contest's players."},
                         {"scores gridworld --top 500 --csv > class.csv", "Makes a spreadsheet."}},
            .run = run_scores};
}

}  // namespace host::cli
