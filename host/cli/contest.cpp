#include "cli/commands.hpp"
#include "cli/contest_flags.hpp"
#include "cli/output.hpp"
#include "cli/play_flags.hpp"
#include "core/options.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/tables/store.hpp"
#include "session/contests.hpp"
#include "session/seats.hpp"
#include "ui/table.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace host::cli {
namespace {

using session::ListedContest;

/// The --set flags that give a contest's options. They are bare numbers if its game has gone.
std::string set_flags_of(const scores::Rules& rules, const std::vector<catalog::Game>& games) {
    for (const catalog::Game& game : games) {
        if (game.about.id == rules.game && settings_fit(game.about, rules.options)) {
            return set_flags_for(game.about, {0, rules.options, rules.files});
        }
    }
    std::string flags;
    for (const auto& [key, value] : rules.options) {
        flags += fmt::format(" --set {}={}", key, value);
    }
    return flags;
}

std::string contests_as_table(const std::vector<ListedContest>& contests, Context& context) {
    const std::vector<catalog::Game> games = context.catalog.games();
    std::vector<std::vector<std::string>> rows{
        {"Contest", "Game", "Attempts", "Deadline", "State", "Seed", "Options"}};
    for (const auto& [rules, is_secret, is_open] : contests) {
        const std::string flags = set_flags_of(rules, games);
        const std::string state = is_open ? "open" : "closed";
        rows.push_back({rules.contest, rules.game,
                        rules.max_attempts ? std::to_string(*rules.max_attempts) : "any",
                        rules.deadline ? describe_time(*rules.deadline) : "none",
                        rules.deadline ? state : "", is_secret ? "secret" : "by name",
                        flags.empty() ? "" : flags.substr(1)});
    }
    return ui::format_table(rows);
}

nlohmann::ordered_json contests_as_json(const std::vector<ListedContest>& contests) {
    using Json = nlohmann::ordered_json;
    Json array = Json::array();
    for (const auto& [rules, is_secret, is_open] : contests) {
        Json files = Json::array();
        for (const auto& [key, bytes] : rules.files) {
            files.push_back(key);
        }
        array.push_back({{"name", rules.contest},
                         {"game", rules.game},
                         {"options", rules.options},
                         {"files", std::move(files)},
                         {"attempts", rules.max_attempts ? Json(*rules.max_attempts) : Json()},
                         {"until", rules.deadline ? Json(*rules.deadline) : Json()},
                         {"secret", is_secret},
                         {"open", is_open}});
    }
    return array;
}

/// What the rules leave for each player to choose.
std::vector<std::string> choices_left(const scores::Rules& rules, const About& game) {
    std::vector<std::string> choices;
    for (const Option& option : game.options) {
        if (option.is_asked() && !rules.options.contains(option.key)) {
            choices.push_back("the option " + option.key);
        }
    }
    if (session::computer_can_play(game)) {
        choices.emplace_back("the computer's strength");
    }
    return choices;
}

void describe_new_contest(const ListedContest& made, const session::ContestPlan& plan,
                          Context& context) {
    const scores::Rules& rules = made.rules;
    say(fmt::format(
        "Made the contest {}, in which each player has {} at {}{}.", rules.contest,
        rules.max_attempts ? counted(*rules.max_attempts, "attempt") : "any number of attempts",
        rules.game, made.is_secret ? ", with a secret seed" : ""));
    if (rules.deadline) {
        const std::string local = describe_local_time(*rules.deadline);
        say(fmt::format("It {} at {}{}.", made.is_open ? "closes" : "closed",
                        describe_time(*rules.deadline),
                        local.empty() ? "" : ", which is " + local + " on this machine's clock"));
    }
    if (const auto choices = choices_left(rules, context.catalog.find(plan.game).about);
        !choices.empty()) {
        say(fmt::format("Each player chooses {}, so its scores may be ranked in several tables.",
                        join(choices, " and ")));
    }
    const scores::Query its_scores{.game = rules.game, .top = 1, .contest = rules.contest};
    if (!scores::Store{context.data}.top(its_scores).empty()) {
        say("It has scores already, which stay. To see whether any breaks these rules: " +
            context.suggest("verify " + rules.game));
    }
    if (rules.is_closed_at(timestamp_now())) {
        return;
    }
    const std::string words = fmt::format("play {} --contest {}", rules.game, rules.contest);
    say("To play it: " + context.suggest(words));
    std::string flags;
    for (const std::string& assignment : plan.assignments) {
        flags += " --set " + shell_word(safe_line(assignment));
    }
    if (!flags.empty() && !made.is_secret) {
        say("With another data folder: gamehost " + words + flags);
    }
}

Exit run_contest_new(const Arguments& arguments, Context& context) {
    constexpr std::uint64_t most_attempts = 1'000'000;
    session::ContestPlan plan{.name = arguments.operands[0],
                              .game = arguments.operands[1],
                              .assignments = read_assignments(arguments),
                              .deadline = read_time(arguments, "until", DateMeans::its_end),
                              .is_secret = arguments.has("secret")};
    if (const auto attempts = arguments.number("attempts", 1, most_attempts)) {
        plan.max_attempts = static_cast<std::int64_t>(*attempts);
    }
    describe_new_contest(session::make_contest(context, plan), plan, context);
    return Exit::done;
}

Exit run_contest_list(const Arguments& arguments, Context& context) {
    const std::vector<ListedContest> contests = session::list_contests(context);
    if (arguments.has("json")) {
        print_json(contests_as_json(contests));
    } else {
        print(contests.empty() ? "No contest has rules.\n" : contests_as_table(contests, context));
    }
    return Exit::done;
}

Exit run_contest_remove(const Arguments& arguments, Context& context) {
    const std::string name = session::contest_name(arguments.operands[0]);
    session::remove_contest(context, name);
    say(fmt::format("Removed the rules of the contest {}. Its scores and attempts are kept.",
                    name));
    return Exit::done;
}

}  // namespace

Command contest_new_command() {
    return {.name = "contest new",
            .summary = "give a contest rules",
            .description =
                "Any name is a contest, in which everyone plays the same game: see play --contest. "
                "This adds rules to NAME, which hold in this data folder and for what is merged "
                "into it.\n\n"
                "An attempt counts from its start, and resuming it costs none. A run must end by "
                "the deadline. TIME is in UTC unless it has an offset, and a date alone means the "
                "end of that day.",
            .operands = {{"NAME"}, {"GAME"}},
            .flags = {set_flag(),
                      {"attempts", "N", "let each player start this many runs"},
                      {"until", "TIME", "the deadline, such as 2026-03-01T17:00+01:00"},
                      {"secret", "", "draw a seed that only this data folder knows"}},
            .examples = {{"contest new week1 erebor --attempts 3 --until 2026-03-01",
                          "Gives everyone three attempts, up to the end of that day."},
                         {"contest new final wtk --attempts 1 --secret",
                          "Gives one attempt at a seed that does not follow from the name."}},
            .data_folder = DataFolderUse::writes,
            .run = run_contest_new};
}

Command contest_list_command() {
    return {
        .name = "contest list",
        .summary = "list the contests that have rules",
        .description =
            "Lists each contest's game, attempts, deadline and options. A contest is open while "
            "it has a deadline that has not passed, and the chooser then offers it.",
        .flags = {{"json", "", "print a JSON array"}},
        .examples = {{"contest list", "Shows the rules of each."}},
        .run = run_contest_list};
}

Command contest_remove_command() {
    return {.name = "contest remove",
            .summary = "remove a contest's rules",
            .description =
                "Removes the rules of NAME. Its scores, its attempts and a secret seed that has "
                "been played are kept, so to change the rules, remove them and make them again.",
            .operands = {{"NAME"}},
            .examples = {{"contest remove week1", "Lifts its limits."}},
            .run = run_contest_remove};
}

}  // namespace host::cli
