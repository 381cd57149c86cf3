#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "ui/table.hpp"

namespace host::cli {
namespace {

Exit run_paths(const Arguments& /*arguments*/, Context& context) {
    const DataFolder& data = context.data;
    print(ui::format_table({{"Data folder", to_text(data.root)},
                            {"Database", to_text(data.database())},
                            {"Score files", to_text(data.scores_file("GAME"))},
                            {"Saves", to_text(data.saves())},
                            {"Game logs", to_text(data.logs())}}));

    std::vector<std::vector<std::string>> folders;
    for (const catalog::Folder& folder : context.catalog.folders()) {
        std::error_code unreadable;
        const bool exists = std::filesystem::is_directory(folder.path, unreadable);
        folders.push_back(
            {folder.origin, to_text(folder.path) + (exists ? "" : " (not there yet)")});
    }
    print("\nGames are looked for in this order:\n" + ui::format_table(folders, {}, "  "));
    return Exit::done;
}

}  // namespace

Command paths_command() {
    return {.name = "paths",
            .summary = "show where games and data are, and how games are confined",
            .description =
                "Shows where scores, saves and logs are kept, the folders that are searched for "
                "games, and which parts of the sandbox are in force.",
            .examples = {{"paths", "Shows the folder to drop a new game into."}},
            .run = run_paths};
}

}  // namespace host::cli
