#include "cli/csv.hpp"

#include "core/unicode.hpp"

namespace host::cli {

std::string csv_text(std::string_view text) {
    std::string field;
    // Some spreadsheets split at semicolons, inside quotes too, so a cell may begin after one.
    bool may_begin_cell = true;
    for (const char byte : safe_line(text)) {
        if (may_begin_cell && std::string_view{"=+-@"}.find(byte) != std::string_view::npos) {
            field += '\'';
        }
        field.append(byte == '"' ? 2 : 1, byte);
        may_begin_cell = byte == ';' || (may_begin_cell && (byte == ' ' || byte == '"'));
    }
    return field.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace host::cli
