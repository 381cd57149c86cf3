// What a process can learn about where it runs. All text is UTF-8.
#pragma once

#include "platform/path.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::platform {

/// ".so" or ".dll".
std::string_view library_suffix();

/// "" or ".exe".
std::string_view program_suffix();

/// The words of the command line, without the program's name.
std::vector<std::string> arguments(int argc, char** argv);

/// An environment variable. One that is empty counts as not set.
std::optional<std::string> variable(const char* name);

/// What stands between the paths in a variable such as PATH.
char path_list_separator();

/// The running program's file, with links resolved.
Path program_path();

/// Where this user's programs keep their data, if the environment says.
std::optional<Path> user_data_home();

/// The same, for their settings.
std::optional<Path> user_settings_home();

/// The user's login name, if there is one.
std::optional<std::string> login_name();

/// Tells this user from the machine's others, and is safe as a file name.
std::string user_key();

/// How many processors this process may use.
unsigned processor_count();

/// From the system's source of randomness. Throws std::system_error.
std::uint64_t random_number();

}  // namespace host::platform
