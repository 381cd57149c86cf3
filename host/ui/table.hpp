// Columns of text that line up, whatever script they are in.
#pragma once

#include <string>
#include <vector>

namespace host::ui {

enum class Align { left, right };

/// The rows, a line each, with two spaces between columns and none at the end. Columns that
/// `alignment` leaves out are aligned left. Control characters are made harmless.
std::string format_table(const std::vector<std::vector<std::string>>& rows,
                         const std::vector<Align>& alignment = {}, std::string_view indent = "");

}  // namespace host::ui
