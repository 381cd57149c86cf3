// Every command. Each is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

#include <vector>

namespace host::cli {

Command menu_command();
Command new_command();
Command list_command();
Command info_command();
Command paths_command();
Command play_command();
Command resume_command();
Command saves_command();
Command saves_remove_command();
Command replay_command();
Command scores_command();
Command export_command();
Command import_command();
Command verify_command();
Command contest_new_command();
Command contest_list_command();
Command contest_remove_command();
Command merge_command();
Command player_rename_command();
Command player_remove_command();
Command player_free_command();
Command check_command();
Command simulate_command();
Command solve_command();
Command test_command();
Command serve_command();

/// The commands that one kind of user needs.
struct CommandGroup {
    std::string heading;
    std::vector<Command> commands{};
};

std::vector<CommandGroup> command_groups();

/// In the order of the help. The first is the bare `gamehost`.
std::vector<Command> all_commands();

/// The flags that every command takes.
std::vector<Flag> common_flags();

}  // namespace host::cli
