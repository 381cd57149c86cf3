#include "scores/database/rows.hpp"

#include "core/details_json.hpp"
#include "core/unicode.hpp"

#include <fmt/format.h>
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

}  // namespace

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

std::string details_to_json(const std::vector<Detail>& details) {
    return details_object(details).dump();
}

bool is_same_table(const About& one, const About& other) {
    return one.score_order == other.score_order && one.score_layout == other.score_layout &&
           (one.score_layout == ScoreLayout::log || one.best_details == other.best_details);
}

About remember_game(const Database& database, const About& game) {
    if (About known = describe_game(database, game.id);
        !is_same_table(known, game) &&
        database.number("SELECT 1 FROM games JOIN scores ON game = games.id WHERE games.id = ?",
                        game.id)) {
        return known;
    }
    database.run("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", game.id, game.title,
                 name_of(game.score_order), name_of(game.score_layout),
                 Json(game.best_details).dump());
    return game;
}

About describe_game(const Database& database, const std::string& id) {
    About game{.id = id, .title = id};
    Statement row{database,
                  "SELECT title, score_order, layout, best_details FROM games WHERE id = ?"};
    if (row.with(id).step()) {
        game.title = repair_utf8(row.text(0));
        game.score_order = row.text(1) == "low" ? ScoreOrder::low_wins : ScoreOrder::high_wins;
        game.score_layout = row.text(2) == "best" ? ScoreLayout::best : ScoreLayout::log;
        for (const Json& name : parse_leniently(row.text(3))) {
            if (name.is_string()) {
                game.best_details.push_back(name.get<std::string>());
            }
        }
    }
    return game;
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

std::int64_t RowWriter::add_played(const Row& row, std::string_view run_id,
                                   std::string_view recording) {
    const std::int64_t id = add(row);
    database_->run("INSERT INTO runs VALUES (?, ?, ?)", id, run_id, recording);
    return id;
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

}  // namespace host::scores
