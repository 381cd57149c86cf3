#include "ui/visual/score_table.hpp"

#include "core/unicode.hpp"
#include "ui/visual/page.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

struct Columns {
    int rank = 2;
    int player = 12;
    int score = 1;
    bool has_date = false;
};

constexpr int date_width = 10;
/// The room for the selection mark, the gaps between the columns and the assisted or imported mark.
constexpr int table_trim = 2 + 2 + 2 + 2;

Columns measure_columns(const std::vector<scores::Row>& rows, Size room) {
    Columns columns;
    for (const scores::Row& row : rows) {
        columns.rank = std::max(columns.rank, count_of(std::to_string(row.rank)));
        columns.player = std::max(columns.player, display_width(row.player));
        columns.score = std::max(columns.score, count_of(std::to_string(row.score)));
    }
    const int left = room.width - table_trim - columns.rank - columns.score;
    // A date needs the footnote, which says its time zone.
    columns.has_date = room.height > 2 && left - date_width - 2 >= std::min(columns.player, 16);
    columns.player = std::min(columns.player, columns.has_date ? left - date_width - 2 : left);
    return columns;
}

Line line_of(const scores::Row& row, const Columns& columns, bool is_own) {
    Line line = styled(pad_left(std::to_string(row.rank), columns.rank) + "  ", Style::faint);
    append(line, fit(styled(row.player), columns.player));
    line.push_back({"  " + pad_left(std::to_string(row.score), columns.score), Style::strong});
    const char* const import_mark = row.imported ? "+ " : "  ";
    line.push_back({row.assisted ? "* " : import_mark, Style::warning});
    if (columns.has_date) {
        line.push_back({" " + std::string{opening(row.played_at, date_width)} + " ", Style::faint});
    }
    const int width = width_of(line) + 2;
    return list_row(std::move(line), width, is_own, StoredScore{row.id});
}

Line footnote(const std::vector<scores::Row>& rows, const Columns& columns) {
    std::string text;
    if (std::ranges::any_of(rows, &scores::Row::assisted)) {
        text += "  * assisted";
    }
    if (std::ranges::any_of(rows, &scores::Row::imported)) {
        text += "  + imported";
    }
    if (columns.has_date) {
        text += "  (dates in UTC)";
    }
    return text.empty() ? Line{} : styled(text, Style::faint);
}

}  // namespace

Lines score_table(const std::vector<scores::Row>& rows, Size room,
                  std::optional<std::int64_t> own) {
    const Columns columns = measure_columns(rows, room);
    Lines lines;
    int own_line = 0;
    std::string_view variant;
    for (const scores::Row& row : rows) {
        if (row.variant != variant) {
            variant = row.variant;
            lines.push_back(styled("  " + row.variant, Style::faint));
        }
        own_line = row.id == own ? count_of(lines) : own_line;
        lines.push_back(line_of(row, columns, row.id == own));
    }
    Line note = room.height > 2 ? footnote(rows, columns) : Line{};
    const int kept = std::clamp(room.height - (note.empty() ? 0 : 1), 0, count_of(lines));
    if (kept > 0 && own_line >= kept) {
        std::iter_swap(lines.begin() + kept - 1, lines.begin() + own_line);
    }
    lines.resize(static_cast<std::size_t>(kept));
    if (!note.empty()) {
        lines.push_back(std::move(note));
    }
    return lines;
}

}  // namespace host::ui::visual
