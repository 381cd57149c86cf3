// The table of commands, in the languages of other programs.
#pragma once

#include <string>

namespace packaging {

/// The manual page's sections from its title to the examples, in man(7) macros.
std::string manual_sections();

/// The bash function that tells completion.bash what each command takes.
std::string completion_syntax();

}  // namespace packaging
