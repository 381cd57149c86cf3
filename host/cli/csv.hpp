// Text in the CSV that commands print.
#pragma once

#include <string>
#include <string_view>

namespace host::cli {

/// A text field that is safe on a terminal, and that a spreadsheet cannot take for a formula.
std::string csv_text(std::string_view text);

}  // namespace host::cli
