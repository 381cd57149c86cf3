#include "cli/score_listing.hpp"

#include "cli/csv.hpp"
#include "core/details_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace host::cli {

using scores::Row;

std::string scores_as_csv(std::span<const Row> rows, bool is_standings) {
    std::string csv = "id,game,variant,rank,player,score,outcome,assisted,details,source,played_at";
    csv += is_standings ? ",attempts\n" : "\n";
    for (const Row& row : rows) {
        csv += fmt::format(
            "{},{},{},{},{},{},{},{:d},{},{},{}", row.id, csv_text(row.game), csv_text(row.variant),
            row.rank, csv_text(row.player), row.score, csv_text(row.outcome), row.assisted,
            csv_text(details_object(row.details).dump()), row.source(), csv_text(row.played_at));
        csv += is_standings ? fmt::format(",{}\n", row.attempts) : "\n";
    }
    return csv;
}

std::string name_score(const scores::Row& row) {
    return fmt::format("{}{}, {} by {}", row.id == 0 ? "" : fmt::format("#{} ", row.id), row.game,
                       row.score, row.player);
}

}  // namespace host::cli
