// Flags that several commands share.
#pragma once

#include "cli/command.hpp"
#include "session/seats.hpp"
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

/// " --set KEY=VALUE" for each option that is not at its default, as typed to a shell. A setup
/// does not know its files' names, so each is shown by its size.
std::string set_flags_for(const About& game, const Setup& setup);

Flag against_flag();
Flag strength_flag();
session::OpponentChoice read_opponent(const Arguments& arguments);

Flag no_store_flag();

std::optional<std::uint64_t> read_seed(const Arguments& arguments);

}  // namespace host::cli
