#include "cli/score_listing.hpp"

#include "core/details_json.hpp"
#include "core/unicode.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace host::cli {
namespace {

using scores::Row;

/// A text field that a spreadsheet cannot take for a formula. Some split at semicolons, inside
/// quotes too, so a cell may also begin after one of those.
std::string csv_text(std::string_view text) {
    std::string field;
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

}  // namespace

nlohmann::ordered_json scores_as_json(std::span<const Row> rows) {
    auto array = nlohmann::ordered_json::array();
    for (const Row& row : rows) {
        array.push_back({{"id", row.id},
                         {"game", row.game},
                         {"variant", row.variant},
                         {"rank", row.rank},
                         {"player", row.player},
                         {"score", row.score},
                         {"outcome", row.outcome},
                         {"assisted", row.assisted},
                         {"details", details_object(row.details)},
                         {"source", row.source()},
                         {"played_at", row.played_at}});
    }
    return array;
}

std::string scores_as_csv(std::span<const Row> rows) {
    std::string csv =
        "id,game,variant,rank,player,score,outcome,assisted,details,source,played_at\n";
    for (const Row& row : rows) {
        csv += fmt::format("{},{},{},{},{},{},{},{:d},{},{},{}\n", row.id, csv_text(row.game),
                           csv_text(row.variant), row.rank, csv_text(row.player), row.score,
                           csv_text(row.outcome), row.assisted,
                           csv_text(details_object(row.details).dump()), row.source(),
                           csv_text(row.played_at));
    }
    return csv;
}

}  // namespace host::cli
