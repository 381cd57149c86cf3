#include "scores/import/import.hpp"

#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/play_flags.hpp"
#include "cli/scored_game.hpp"
#include "core/error.hpp"
#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

#include <fmt/format.h>
#include <gamehost/words.hpp>

namespace host::cli {
namespace {

scores::ImportLabels read_labels(const Arguments& arguments, const About& game) {
    const std::optional<std::string> name = read_name(arguments);
    if (name && game.score_layout == ScoreLayout::log) {
        throw UsageError{
            "--name is for a score file with no names, and that of {} has one on each line.",
            safe_line(game.id)};
    }
    const std::string variant{gamehost::trim(arguments.text("variant").value_or(""))};
    if (const auto objection = name_objection(variant); objection && !variant.empty()) {
        throw UsageError{"The variant {} cannot be used: {}.", in_quotes(variant), *objection};
    }
    return {.player = name.value_or(default_player_name()), .variant = variant};
}

Exit run_import(const Arguments& arguments, Context& context) {
    const About game =
        find_scored_game(arguments.operands.at(0), scores::Store{context.data}, context);
    const scores::Imported imported = scores::import_scores(
        context.data, game, to_path(arguments.operands.at(1)), read_labels(arguments, game));

    for (const std::string& heading : imported.headings) {
        say(fmt::format("Passed over the heading {}.", in_quotes(heading)));
    }
    const std::size_t known = imported.already_stored;
    print(fmt::format(
        "Imported {} into {}.{}\n", counted(static_cast<std::int64_t>(imported.added), "score"),
        safe_line(game.title),
        known == 0 ? ""
                   : fmt::format(" {} {} stored already.", known, known == 1 ? "was" : "were")));
    if (!imported.text.problem.empty()) {
        say(with_advice(imported.text.problem, imported.text.advice));
    }
    return imported.text.state == scores::TextUpdate::State::not_written ? Exit::failed
                                                                         : Exit::done;
}

}  // namespace

Command import_command() {
    return {
        .name = "import",
        .summary = "bring in the scores of an existing scores.txt",
        .description =
            "Stores the scores of FILE, which is in the layout of GAME's scores.txt, and marks "
            "them as imported. A tab, a comma, a colon, a semicolon or spaces may stand between "
            "a name and its score, and a title or a header may come first.\n\n"
            "If any line is not understood, nothing is stored. Scores that are stored already "
            "are not added again.",
        .operands = {{"GAME"}, {"FILE"}},
        .flags = {{"variant", "LABEL", "rank them with this variant, as \"scores\" spells it"},
                  {"name", "NAME", "whose score it is, if the file has no names"}},
        .examples = {{"import wtk old/scores.txt", "Adds an old table to the database."}},
        .if_no_data_folder = IfNoDataFolder::make,
        .run = run_import};
}

}  // namespace host::cli
