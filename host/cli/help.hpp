// What --help prints.
#pragma once

#include "cli/command.hpp"

#include <string>

namespace host::cli {

/// "gamehost play".
std::string full_name(const Command& command);

/// "gamehost play GAME [FLAGS]".
std::string usage_of(const Command& command);

/// "--seed N".
std::string usage_of(const Flag& flag);

/// For the bare `gamehost`, it lists the other commands too.
std::string help_for(const Command& command);

}  // namespace host::cli
