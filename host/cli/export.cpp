#include "scores/text/export.hpp"

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/scored_game.hpp"
#include "core/words.hpp"

#include <fmt/format.h>

namespace host::cli {
namespace {

Exit run_export(const Arguments& arguments, Context& context) {
    const std::optional<Path> output =
        arguments.text("output") == "-" ? std::nullopt : arguments.path("output");
    const About game =
        find_scored_game(arguments.operands.at(0), open_complete_store(context), context);
    if (output) {
        const std::size_t count = scores::export_to_file(context.data, game, *output);
        say(fmt::format("Wrote {} to {}", counted(static_cast<std::int64_t>(count), "score"),
                        to_text(*output)));
    } else {
        print(scores::export_text(context.data, game));
    }
    return Exit::done;
}

}  // namespace

Command export_command() {
    return {.name = "export",
            .summary = "write a game's scores.txt from the database",
            .description =
                "Prints the stored scores of GAME in the layout of its scores.txt. The game need "
                "not be installed.\n\n"
                "--output replaces a file in one step, and only if the database has every "
                "score in it.",
            .operands = {{"GAME"}},
            .flags = {{"output", "FILE", "write to this file, not to standard output"}},
            .examples = {{"export wtk", "Prints a name and a score on each line."},
                         {"export erebor --output scores.txt", "Writes the best run to a file."}},
            .data_folder = DataFolderUse::must_exist,
            .run = run_export};
}

}  // namespace host::cli
