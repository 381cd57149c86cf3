#include "ui/score_table.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "ui/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace host::ui {
namespace {

using scores::Row;

std::string with_variant(std::string_view name, std::string_view variant) {
    return variant.empty() ? std::string{name} : fmt::format("{} ({})", name, variant);
}

std::string notes_on(const Row& row) {
    std::vector<std::string> notes{row.imported ? "imported" : row.outcome};
    if (row.assisted) {
        notes.emplace_back("assisted");
    }
    for (const Detail& detail : row.details) {
        notes.push_back(fmt::format("{} {}", detail.name, detail.value));
    }
    return join(notes, ", ");
}

std::string score_table(std::span<const Row> rows, bool names_games) {
    using enum Align;
    std::vector<Align> alignment{right, left, right, left, right};
    std::vector<std::vector<std::string>> cells{
        {"Rank", "Player", "Score", "Date (UTC)", "ID", "Notes"}};
    constexpr int after_score = 3;
    const bool is_standings = !rows.empty() && rows.front().attempts > 0;
    if (is_standings) {
        alignment.insert(alignment.begin() + after_score, right);
        cells.back().insert(cells.back().begin() + after_score, "Attempts");
    }
    if (names_games) {
        alignment.insert(alignment.begin(), left);
        cells.back().insert(cells.back().begin(), "Game");
    }
    for (const Row& row : rows) {
        cells.push_back({std::to_string(row.rank), row.player, std::to_string(row.score),
                         row.played_at.substr(0, row.played_at.find('T')), std::to_string(row.id),
                         notes_on(row)});
        if (is_standings) {
            cells.back().insert(cells.back().begin() + after_score, std::to_string(row.attempts));
        }
        if (names_games) {
            cells.back().insert(cells.back().begin(), with_variant(row.game, row.variant));
        }
    }
    return format_table(cells, alignment);
}

}  // namespace

std::string scores_by_variant(std::string_view title, std::span<const Row> rows) {
    if (rows.empty()) {
        return safe_line(fmt::format("{} has no scores yet.", title)) + '\n';
    }
    std::vector<std::string> tables;
    while (!rows.empty()) {
        const std::string& variant = rows.front().variant;
        const auto end =
            std::ranges::find_if(rows, [&](const Row& row) { return row.variant != variant; });
        tables.push_back(safe_line(with_variant(title, variant)) + '\n' +
                         score_table({rows.begin(), end}, false));
        rows = {end, rows.end()};
    }
    return join(tables, "\n");
}

std::string scores_across_games(std::span<const Row> rows) {
    return score_table(rows, true);
}

}  // namespace host::ui
