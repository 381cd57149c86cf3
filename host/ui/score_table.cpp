#include "ui/score_table.hpp"

#include "core/unicode.hpp"
#include "ui/table.hpp"

#include <fmt/core.h>

namespace host::ui {

std::string format_scores(std::string_view title, const std::vector<scores::Row>& rows) {
    if (rows.empty()) {
        return safe_line(fmt::format("{} has no scores yet.", title)) + '\n';
    }
    std::string text;
    for (auto row = rows.begin(); row != rows.end();) {
        const std::string& variant = row->variant;
        std::vector<std::vector<std::string>> table{{"Rank", "Player", "Score", "Date", "Id"}};
        for (; row != rows.end() && row->variant == variant; ++row) {
            const char* const mark = row->assisted ? "assisted" : "";
            table.push_back({std::to_string(row->rank), row->player, std::to_string(row->score),
                             row->played_at.substr(0, row->played_at.find('T')),
                             std::to_string(row->id), row->imported ? "imported" : mark});
        }
        const std::string heading =
            variant.empty() ? std::string{title} : fmt::format("{} ({})", title, variant);
        using enum Align;
        text += (text.empty() ? "" : "\n") + safe_line(heading) + '\n' +
                format_table(table, {right, left, right, left, right});
    }
    return text;
}

}  // namespace host::ui
