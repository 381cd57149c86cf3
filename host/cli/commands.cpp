#include "cli/commands.hpp"

#include <algorithm>
#include <iterator>

namespace host::cli {

std::vector<CommandGroup> command_groups() {
    return {{"For players",
             {play_command(), resume_command(), scores_command(), replay_command(), saves_command(),
              saves_remove_command(), list_command(), info_command()}},
            {"For authors", {new_command(), check_command(), simulate_command(), solve_command()}},
            {"For teachers and admins",
             {serve_command(), test_command(), contest_new_command(), contest_list_command(),
              contest_remove_command(), merge_command(), verify_command(), import_command(),
              export_command(), player_rename_command(), player_remove_command(),
              player_free_command(), paths_command()}}};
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
