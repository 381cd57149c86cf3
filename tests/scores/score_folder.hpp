// A data folder to keep scores in, and games of each kind to keep them for.
#pragma once

#include "core/advice.hpp"
#include "scores/database/connection.hpp"
#include "scores/keep.hpp"
#include "scores/tables/store.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

namespace host::scores {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using TextState = TextUpdate::State;

inline About darts() {
    return {.id = "darts", .title = "Darts"};
}

inline About golf() {
    return {.id = "golf", .title = "Golf", .score_order = ScoreOrder::low_wins};
}

inline About cave() {
    return {
        .id = "cave", .title = "Cave", .score_layout = ScoreLayout::best, .best_details = {"hp"}};
}

/// `text`, which is ASCII, as Notepad saves "Unicode".
inline std::string utf16_of(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : text) {
        bytes += {letter, '\0'};
    }
    return bytes;
}

/// The message of the Error that `act` throws.
inline std::string error_of(const std::function<void()>& act) {
    try {
        act();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

/// The kind of advice that comes with that Error.
inline AdviceKind advice_of(const std::function<void()>& act) {
    try {
        act();
    } catch (const Error& error) {
        return error.advice.kind;
    }
    return AdviceKind::none;
}

class ScoreFolder : public testing::Test {
protected:
    Result run_of(std::string player, std::int64_t score, std::vector<Detail> details = {}) {
        const std::string id = "run-" + std::to_string(++runs_);
        return {.row = {.game = "darts",
                        .player = std::move(player),
                        .score = score,
                        .outcome = "won",
                        .details = std::move(details),
                        .played_at = "2026-03-01T14:05:09Z"},
                .run_id = id,
                .recording = "recording of " + id};
    }

    Receipt store(const About& game, Result result) const {
        result.row.game = game.id;
        return keep(data, game, result, std::nullopt);
    }

    Receipt finish(const About& game, std::string player, std::int64_t score,
                   std::vector<Detail> details = {}) {
        return store(game, run_of(std::move(player), score, std::move(details)));
    }

    std::string text_of(const About& game) const {
        return test::read_text(data.scores_file(game.id));
    }

    void put_text(const About& game, std::string_view text) const {
        test::write_text(data.scores_file(game.id), text);
    }

    /// Changes the database as a person with sqlite3 would.
    void edit(const std::string& sql) const {
        Database{data.database(), usual_patience}.run_script(sql.c_str());
    }

    /// Makes a database of the first schema, in which Ann has 300 scores in darts, from 1 to 300.
    /// The last has a recording and a pending line.
    void make_first_schema() const {
        test::write_text(data.database(), "");
        edit("BEGIN;" + test::read_text(test::source_folder() / "db/migrations/001_scores.sql") +
             R"(
            PRAGMA user_version = 1;
            INSERT INTO games (id, title) VALUES ('darts', 'Darts');
            WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 300)
            INSERT INTO scores (game, player, score) SELECT 'darts', 'Ann', n FROM each;
            INSERT INTO runs VALUES (300, 'old', 'old recording');
            INSERT INTO unlogged VALUES (300, '/elsewhere/class.txt');
            COMMIT)");
    }

    /// The rows of a query, each with "|" between its first `columns` columns.
    std::vector<std::string> select(const std::string& sql, int columns = 1) const {
        const Database database{data.database(), usual_patience};
        std::vector<std::string> rows;
        for (Statement statement{database, sql}; statement.step();) {
            rows.push_back(statement.text(0));
            for (int column = 1; column < columns; ++column) {
                rows.back() += "|" + statement.text(column);
            }
        }
        return rows;
    }

    /// Each row as "rank player score".
    std::vector<std::string> table(const Query& query) const {
        std::vector<std::string> rows;
        for (const Row& row : Store{data}.top(query)) {
            rows.push_back(std::to_string(row.rank) + " " + row.player + " " +
                           std::to_string(row.score));
        }
        return rows;
    }

    test::Scratch scratch;
    DataFolder data = scratch.data();

private:
    int runs_ = 0;
};

}  // namespace host::scores
