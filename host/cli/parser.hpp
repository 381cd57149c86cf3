// From the words of a command line to a command and its arguments.
#pragma once

#include "cli/command.hpp"

#include <string>
#include <vector>

namespace host::cli {

struct Invocation {
    Command command;
    Arguments arguments;
};

/// Flags may stand before or after the command, and `help COMMAND` is `COMMAND --help`. Throws
/// UsageError.
Invocation parse_command_line(std::vector<std::string> words);

}  // namespace host::cli
