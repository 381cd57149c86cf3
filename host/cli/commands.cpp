#include "cli/commands.hpp"

#include <algorithm>
#include <iterator>

namespace host::cli {

std::vector<CommandGroup> command_groups() {
    std::vector<CommandGroup> groups;
    // A list in braces would copy every command, and this runs at every start.
    const auto add = [&](const char* heading, std::initializer_list<Command (*)()> makers) {
        groups.push_back({heading});
        for (const auto make : makers) {
            groups.back().commands.push_back(make());
        }
    };
    add("For players", {play_command, resume_command, scores_command, replay_command, saves_command,
                        saves_remove_command, list_command, info_command});
    add("For authors", {new_command, check_command, simulate_command, solve_command});
    add("For teachers and admins",
        {serve_command, test_command, contest_new_command, contest_list_command,
         contest_remove_command, merge_command, verify_command, import_command, export_command,
         player_rename_command, player_remove_command, player_free_command, paths_command});
    return groups;
}

std::vector<Command> all_commands() {
    std::vector<Command> commands{menu_command()};
    for (CommandGroup& group : command_groups()) {
        std::ranges::move(group.commands, std::back_inserter(commands));
    }
    return commands;
}

std::vector<Flag> common_flags() {
    return {{"data-dir", "DIR", "keep scores, saves and dropped-in games here"},
            {"plugin-dir", "DIR", "look for games here first (may be repeated)", true},
            {"no-sandbox", "", "run games unconfined and with no limits, for debuggers"},
            {"help", "", "show this help"},
            {"version", "", "show the version"}};
}

}  // namespace host::cli
