#include "scores/tables/store.hpp"

#include "core/unicode.hpp"
#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/tables/ranking.hpp"

#include <fmt/core.h>

namespace host::scores {
namespace {

/// The query for read_stored(): the first score that meets `condition`.
std::string select_stored(std::string_view condition) {
    return fmt::format(
        "SELECT {}, run_id, recording, details, "
        "(SELECT score_order FROM games WHERE games.id = game) FROM scores LEFT JOIN runs ON "
        "score_id = id "
        "WHERE {} ORDER BY id LIMIT 1",
        row_columns, condition);
}

/// Steps past the row as well, which lets go of the read lock.
std::optional<Stored> read_stored(Statement& statement) {
    std::optional<Stored> stored;
    while (statement.step()) {
        stored = Stored{.row = read_row(statement),
                        .run_id = repair_utf8(statement.text(row_column_count)),
                        .recording = statement.text(row_column_count + 1)};
        const std::string details = statement.text(row_column_count + 2);
        if (details != details_to_json(stored->row.details)) {
            stored->odd_details = repair_utf8(details);
        }
        if (statement.text(row_column_count + 3) == "low") {
            stored->score_order = ScoreOrder::low_wins;
        }
    }
    return stored;
}

}  // namespace

Store::Store(const DataFolder& data) {
    if (std::optional<Database> database = open_existing(data)) {
        database_ = std::make_unique<Database>(std::move(*database));
    }
}

Store::Store(Store&& other) noexcept = default;
Store& Store::operator=(Store&& other) noexcept = default;
Store::~Store() = default;

std::vector<About> Store::games() const {
    return database_ ? known_games(*database_) : std::vector<About>{};
}

std::vector<Row> Store::top(const Query& query) const {
    if (!database_) {
        return {};
    }
    const Transaction snapshot{*database_, Transaction::Kind::read};
    return top_rows(*database_, query);
}

std::optional<Stored> Store::find(std::int64_t id) const {
    if (!database_) {
        return std::nullopt;
    }
    Statement statement{*database_, select_stored("id = ?")};
    return read_stored(statement.with(id));
}

std::int64_t Store::count(const std::optional<std::string>& game) const {
    if (!database_) {
        return 0;
    }
    return database_
        ->number("SELECT sum(count) FROM tallies WHERE shift = 20 AND (? OR game = ?)",
                 game ? 0 : 1, game.value_or(""))
        .value_or(0);
}

void Store::for_each(const std::optional<std::string>& game,
                     const std::function<void(const Stored&)>& visit) const {
    if (!database_) {
        return;
    }
    const std::int64_t newest = database_->number("SELECT max(id) FROM scores").value_or(0);
    Statement next{*database_, select_stored("id > ? AND id <= ? AND (? OR game = ?)")};
    std::int64_t visited = 0;
    while (const std::optional<Stored> stored =
               read_stored(next.with(visited, newest, game ? 0 : 1, game.value_or("")))) {
        visited = stored->row.id;
        visit(*stored);
    }
}

}  // namespace host::scores
