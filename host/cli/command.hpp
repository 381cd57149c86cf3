// A command, described once for the parser, the help, the manual page and shell completion.
#pragma once

#include "cli/arguments.hpp"
#include "cli/context.hpp"

#include <string>
#include <vector>

namespace host::cli {

enum class Exit { done = 0, failed = 1, wrong_usage = 2, plugin_failed = 3 };

struct Flag {
    /// Without its dashes.
    std::string name{};
    /// What its value is called, such as "FILE". Empty for a switch.
    std::string value{};
    std::string help{};
    bool is_repeatable = false;
    /// Every value that it takes, if they are few.
    std::vector<std::string> choices{};
};

struct Operand {
    std::string name{};
    bool is_optional = false;
    /// Only the last operand may be.
    bool is_repeatable = false;
};

struct Example {
    /// What follows "gamehost".
    std::string words{};
    std::string effect{};
};

struct Command {
    /// One word or two, or empty for a bare `gamehost`.
    std::string name{};
    /// A few words, with no capital and no full stop.
    std::string summary{};
    /// A paragraph a line.
    std::string description{};
    std::vector<Operand> operands{};
    std::vector<Flag> flags{};
    std::vector<Example> examples{};
    DataFolderUse data_folder = DataFolderUse::reads;
    /// Throws what core/error.hpp lists, for the exit status that goes with it.
    Exit (*run)(const Arguments& arguments, Context& context) = nullptr;
};

}  // namespace host::cli
