#include "scores/import/import.hpp"

#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/play_flags.hpp"
#include "cli/scored_game.hpp"
#include "core/error.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/import/reader.hpp"
#include "scores/merge/source.hpp"
#include "ui/table.hpp"

#include <fmt/format.h>
#include <gamehost/words.hpp>

#include <algorithm>

namespace host::cli {
namespace {

scores::ImportOptions read_options(const Arguments& arguments, const About& game) {
    scores::ImportOptions options{.player = read_name(arguments),
                                  .pattern = arguments.text("pattern"),
                                  .encoding = arguments.text("encoding")};
    if (options.player && !options.pattern && game.score_layout == ScoreLayout::log) {
        throw UsageError{
            "--name is for a score file with no names, and that of {} has one on each line.",
            safe_line(game.id)};
    }
    if (const std::optional<std::string> typed = arguments.text("variant")) {
        const std::string& variant = options.variant.emplace(gamehost::trim(*typed));
        if (!scores::is_label(variant)) {
            throw UsageError{"--variant takes one line of at most {} characters, not {}.",
                             scores::max_label_characters, in_quotes(variant)};
        }
    }
    return options;
}

/// The first rows of a file, as they were understood.
std::string preview_of(const scores::ImportFile& file) {
    std::vector<std::vector<std::string>> cells{{"Player", "Score", "Date (UTC)", "Notes"}};
    for (const scores::Row& row : file.first_rows()) {
        std::vector<std::string> notes{row.variant, row.assisted ? "assisted" : ""};
        std::erase(notes, "");
        for (const Detail& detail : row.details) {
            notes.push_back(fmt::format("{} {}", detail.name, detail.value));
        }
        cells.push_back({row.player, std::to_string(row.score),
                         row.played_at.substr(0, row.played_at.find('T')), join(notes, ", ")});
    }
    const std::size_t more = file.count() - file.first_rows().size();
    return ui::format_table(cells, {ui::Align::left, ui::Align::right, ui::Align::left}) +
           (more == 0 ? "" : fmt::format("and {} more\n", more));
}

Exit run_import(const Arguments& arguments, Context& context) {
    const About game =
        find_scored_game(arguments.operands.at(0), scores::Store{context.data}, context);
    const Path path = to_path(arguments.operands.at(1));
    if (std::error_code unknown; is_regular_file(path, unknown) && scores::is_database(path)) {
        throw Error{"{} is a database. If it is another data folder's, bring it in with: {}",
                    to_text(path), context.suggest("merge " + shell_word(to_text(path)))};
    }
    const scores::ImportFile file{path, game, read_options(arguments, game)};
    for (const scores::ImportNote& note : file.notes()) {
        say(with_advice(note.text, note.advice));
    }
    const std::string preview = file.count() == 0 ? "" : preview_of(file);
    if (arguments.has("dry-run")) {
        print(fmt::format("{}The file has {} for {}. Nothing was stored.\n", preview,
                          counted(static_cast<std::int64_t>(file.count()), "score"),
                          safe_line(game.title)));
        return Exit::done;
    }
    std::ranges::for_each(split(preview, '\n'), say);

    const scores::Imported imported = file.store(context.data);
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
        .summary = "bring in the scores of a text file or a spreadsheet",
        .description =
            "Stores the scores of FILE, and marks them as imported. FILE is in the layout of "
            "GAME's scores.txt, or has a name and a score on each line, or has a header that "
            "names its columns, as the output of \"scores --csv\" does.\n\n"
            "For any other file, --pattern says what a line holds: {name}, {score}, {variant}, "
            "{date}, a detail such as {hit_points}, and {} for text to skip.\n\n"
            "The first rows are shown as they were understood. If any line is not understood, "
            "nothing is stored. Scores that are stored already are not added again.",
        .operands = {{"GAME"}, {"FILE"}},
        .flags = {{"pattern", "TEXT", "what each line holds, such as \"{name} got {score}\""},
                  {"encoding", "NAME", "how the file is encoded, such as windows-1252"},
                  {"variant", "LABEL", "rank them with this variant, as \"scores\" spells it"},
                  {"name", "NAME", "whose score it is, if the file has no names"},
                  {"dry-run", "", "show the first rows, and store nothing"}},
        .examples = {{"import wtk old/scores.txt", "Adds an old table to the database."},
                     {"import wtk class.csv --dry-run", "Shows how a spreadsheet would be read."}},
        .data_folder = DataFolderUse::writes,
        .run = run_import};
}

}  // namespace host::cli
