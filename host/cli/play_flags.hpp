// Flags that several commands share.
#pragma once

#include "cli/command.hpp"
#include "ui/interface.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace host::cli {

Flag ui_flag();
ui::Kind read_ui(const Arguments& arguments);

Flag name_flag();
std::optional<std::string> read_name(const Arguments& arguments);

Flag set_flag();
Flag no_store_flag();

std::optional<std::uint64_t> read_seed(const Arguments& arguments);

}  // namespace host::cli
