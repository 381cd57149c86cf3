#include "scores/database/rows.hpp"

#include "core/details_json.hpp"
#include "core/unicode.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace host::scores {
namespace {

using Json = nlohmann::ordered_json;

/// Text that is not JSON gives a value of no type. Whatever is nested is dropped: the host writes
/// nothing of the kind, and copying a deep value would overflow the stack.
Json parse_leniently(const std::string& text) {
    const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) { return depth <= 1; };
    return Json::parse(text, is_shallow, false);
}

std::vector<Detail> details_from_json(const std::string& text) {
    std::vector<Detail> details;
    if (const Json object = parse_leniently(text); object.is_object()) {
        for (const auto& item : object.items()) {
            if (item.value().is_number_integer()) {
                details.push_back({item.key(), item.value().get<std::int64_t>()});
            }
        }
    }
    return details;
}

std::vector<std::string> names_from_json(const std::string& text) {
    std::vector<std::string> names;
    for (const Json& name : parse_leniently(text)) {
        if (name.is_string()) {
            names.push_back(name.get<std::string>());
        }
    }
    return names;
}

}  // namespace

std::string details_to_json(const std::vector<Detail>& details) {
    return details_object(details).dump();
}

void remember_game(const Database& database, const About& game) {
    database.run("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", game.id, game.title,
                 name_of(game.score_order), name_of(game.score_layout),
                 Json(game.best_details).dump());
}

std::vector<About> known_games(const Database& database) {
    Statement rows{database, R"(
        SELECT id, coalesce(title, id), score_order, layout, best_details
        FROM (SELECT id FROM games UNION SELECT game FROM tallies WHERE shift = 20)
        LEFT JOIN games USING (id) ORDER BY id)"};
    std::vector<About> games;
    while (rows.step()) {
        games.push_back(
            {.id = repair_utf8(rows.text(0)),
             .title = repair_utf8(rows.text(1)),
             .score_order = rows.text(2) == "low" ? ScoreOrder::low_wins : ScoreOrder::high_wins,
             .score_layout = rows.text(3) == "best" ? ScoreLayout::best : ScoreLayout::log,
             .best_details = names_from_json(rows.text(4))});
    }
    return games;
}

bool low_scores_win(const Database& database, std::string_view game) {
    return database.number("SELECT score_order = 'low' FROM games WHERE id = ?", game) == 1;
}

RowWriter::RowWriter(const Database& database)
    : database_{&database},
      insert_{database,
              fmt::format("INSERT INTO scores ({}) VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                          row_columns)} {}

std::int64_t RowWriter::add(const Row& row) {
    insert_.with(row.game, row.variant, row.player, row.score, row.outcome, row.assisted ? 1 : 0,
                 details_to_json(row.details), row.source(), row.played_at);
    insert_.step();
    return database_->last_inserted_id();
}

Row read_row(const Statement& statement) {
    const auto text = [&](int column) { return repair_utf8(statement.text(column)); };
    return {.id = statement.number(0),
            .game = text(1),
            .variant = text(2),
            .player = text(3),
            .score = statement.number(4),
            .outcome = text(5),
            .assisted = statement.number(6) != 0,
            .details = details_from_json(text(7)),
            .imported = statement.text(8) == "imported",
            .played_at = text(9)};
}

DueScores due_scores(const Database& database, const About& game, std::string_view file_key) {
    // CROSS JOIN makes SQLite start from the small table.
    Statement rows{database, R"(
        SELECT id, player, score, details FROM unlogged CROSS JOIN scores ON id = score_id
        WHERE file = ? AND +game = ?)"};
    rows.with(file_key, game.id);
    DueScores due;
    while (rows.step()) {
        due[rows.number(0)] =
            make_entry(game, rows.text(1), rows.number(2), details_from_json(rows.text(3)));
    }
    return due;
}

void settle_due(const Database& database, std::string_view file_key, std::int64_t last_id) {
    database.run(R"(
        DELETE FROM unlogged WHERE file = ?1 AND score_id <= ?2
        AND (SELECT game FROM scores WHERE id = score_id) = (SELECT game FROM scores WHERE id = ?2))",
                 file_key, last_id);
}

std::vector<Entry> stored_entries(const Database& database, const About& game) {
    // The + keeps SQLite off the index, which would cost a sort and a search for each row.
    Statement rows{database,
                   "SELECT player, score, details FROM scores WHERE +game = ? ORDER BY id"};
    rows.with(game.id);
    const bool has_details = game.score_layout == ScoreLayout::best;
    std::vector<Entry> entries;
    while (rows.step()) {
        entries.push_back(
            make_entry(game, rows.text(0), rows.number(1),
                       has_details ? details_from_json(rows.text(2)) : std::vector<Detail>{}));
    }
    return entries;
}

}  // namespace host::scores
