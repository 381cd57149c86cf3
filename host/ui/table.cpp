#include "ui/table.hpp"

#include "core/unicode.hpp"

#include <algorithm>

namespace host::ui {

std::string format_table(const std::vector<std::vector<std::string>>& rows,
                         const std::vector<Align>& alignment, std::string_view indent) {
    std::vector<int> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(safe_line(row[column])));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        std::string line{indent};
        for (std::size_t column = 0; column < row.size(); ++column) {
            const bool is_right = column < alignment.size() && alignment[column] == Align::right;
            line +=
                (is_right ? pad_left : pad_right)(safe_line(row[column]), widths[column]) + "  ";
        }
        table.append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
    }
    return table;
}

}  // namespace host::ui
