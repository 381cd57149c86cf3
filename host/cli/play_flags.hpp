// Flags that several commands share.
#pragma once

#include "cli/command.hpp"
#include "ui/interface.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace host::cli {

Flag ui_flag();
ui::Kind read_ui(const Arguments& arguments);

Flag name_flag();
std::optional<std::string> read_name(const Arguments& arguments);

Flag set_flag();
std::vector<std::string> read_assignments(const Arguments& arguments);

/// " --set KEY=VALUE" for each of `settings` that is not its default, as typed to a shell.
std::string set_flags_for(const About& game, const Settings& settings);

Flag no_store_flag();

std::optional<std::uint64_t> read_seed(const Arguments& arguments);

}  // namespace host::cli
