// Saves as text.
#pragma once

#include "session/saves.hpp"

#include <string>
#include <vector>

namespace host::ui {

/// A row for each save, under a heading, and then a line for each that cannot be resumed.
std::string save_table(const std::vector<session::SaveSummary>& saves);

/// One save in a line, for a menu.
std::string describe_save(const session::SaveSummary& save);

}  // namespace host::ui
