#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/limits.hpp"
#include "core/words.hpp"
#include "platform/sandbox.hpp"
#include "ui/table.hpp"
#include "ui/visual/player_settings.hpp"

namespace host::cli {
namespace {

const char* describe_origin(catalog::Folder::Origin origin) {
    constexpr std::array names{"installed", "data folder", "GAMEHOST_PLUGIN_PATH", "--plugin-dir"};
    return names.at(static_cast<std::size_t>(origin));
}

std::string describe_sandbox(const runner::Launch& launch) {
    if (!launch.sandboxed) {
        return "The sandbox is off (--no-sandbox): a game can do all that you can.\n";
    }
    std::vector<std::vector<std::string>> rows;
    for (const platform::Guard& guard : platform::sandbox_guards()) {
        rows.push_back({guard.name, guard.state == platform::Guard::State::in_force ? "on" : "OFF",
                        guard.effect});
    }
    rows.push_back(
        {"Time", "on", "a call may take " + counted(limits::call_time().count(), "second")});
    return "Each game runs in a process of its own, in this sandbox:\n" +
           ui::format_table(rows, {}, "  ");
}

Exit run_paths(const Arguments& /*arguments*/, Context& context) {
    const DataFolder& data = context.data;
    print(ui::format_table(
        {{"Data folder", to_text(data.root)},
         {"Database", to_text(data.database())},
         {"Score files", to_text(data.scores_file("GAME"))},
         {"Saves", to_text(data.saves())},
         {"Game logs", to_text(data.logs())},
         {"Your settings", to_text(ui::visual::settings_file().value_or("none"))}}));

    std::vector<std::vector<std::string>> folders;
    for (const catalog::Folder& folder : context.catalog.folders()) {
        std::error_code unreadable;
        const bool exists = std::filesystem::is_directory(folder.path, unreadable);
        folders.push_back({describe_origin(folder.origin),
                           to_text(folder.path) + (exists ? "" : " (not there yet)")});
    }
    print("\nGames are looked for in this order:\n" + ui::format_table(folders, {}, "  "));
    print("\n" + describe_sandbox(context.catalog.launch()));
    return Exit::done;
}

}  // namespace

Command paths_command() {
    return {.name = "paths",
            .summary = "show the folders in use, and how games are confined",
            .description =
                "Shows where scores, saves, logs and settings are kept, the folders that are "
                "searched for games, and which parts of the sandbox are in force.",
            .examples = {{"paths", "Shows the folder to drop a new game into."}},
            .run = run_paths};
}

}  // namespace host::cli
