// One run of the program, from its words to its exit status.
#pragma once

#include "cli/command.hpp"

#include <string>
#include <vector>

namespace host::cli {

/// Reports any error on standard error.
Exit dispatch(std::vector<std::string> words);

}  // namespace host::cli
