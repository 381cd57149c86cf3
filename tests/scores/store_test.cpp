#include "score_folder.hpp"

#include <array>
#include <limits>
#include <random>

namespace host::scores {
namespace {

using Stores = ScoreFolder;

TEST_F(Stores, AFolderWithNoDatabaseHasNoScoresAndStaysMissing) {
    const Store store{data};
    EXPECT_THAT(store.games(), IsEmpty());
    EXPECT_THAT(store.top({.game = "darts"}), IsEmpty());
    EXPECT_FALSE(store.find(1));
    EXPECT_EQ(store.count(std::nullopt), 0);
    EXPECT_FALSE(exists(data.root));
}

TEST_F(Stores, AnEmptyFileHasNoScoresAndStaysEmpty) {
    test::write_text(data.database(), "");
    EXPECT_THAT(table({.game = "darts"}), IsEmpty());
    EXPECT_EQ(file_size(data.database()), 0);
}

TEST_F(Stores, TheDatabaseDescribesItsGames) {
    finish(golf(), "Ann", 1);
    finish(cave(), "Ann", 1);
    EXPECT_THAT(Store{data}.games(), ElementsAre(cave(), golf()));
}

TEST_F(Stores, EachVariantHasItsOwnTopAndTheyComeInNaturalOrder) {
    int score = 0;
    for (const char* const variant : {"size 10", "size 9", "size 10", "", "size 10"}) {
        Result result = run_of("Ann", ++score);
        result.row.variant = variant;
        store(darts(), result);
    }
    EXPECT_THAT(table({.game = "darts", .top = 2}),
                ElementsAre("1 Ann 4", "1 Ann 2", "1 Ann 5", "2 Ann 3"));
    EXPECT_THAT(table({.game = "darts", .variant = ""}), ElementsAre("1 Ann 4"));
}

TEST_F(Stores, AFilterHidesRowsAndKeepsTheRanks) {
    Result cheat = run_of("Ann", 30);
    cheat.row.assisted = true;
    store(darts(), cheat);
    finish(darts(), "Bob", 20);
    finish(darts(), "Ann", 10);
    EXPECT_THAT(table({.game = "darts", .player = "Ann"}), ElementsAre("1 Ann 30", "3 Ann 10"));
    EXPECT_THAT(table({.game = "darts", .top = 1, .unassisted_only = true}),
                ElementsAre("2 Bob 20"));
}

TEST_F(Stores, AScoreIsFoundWithItsRecording) {
    finish(darts(), "Ann", 1);
    const Stored found =
        Store{data}.find(finish(cave(), "Bob", 2, {{"hp", 3}}).id).value_or(Stored{});
    EXPECT_EQ(found.row, (Row{.id = 2,
                              .game = "cave",
                              .player = "Bob",
                              .score = 2,
                              .outcome = "won",
                              .details = {{"hp", 3}},
                              .played_at = "2026-03-01T14:05:09Z"}));
    EXPECT_EQ(found.run_id, "run-2");
    EXPECT_EQ(found.recording, "recording of run-2");
    EXPECT_FALSE(Store{data}.find(3));
}

TEST_F(Stores, OthersCanStoreScoresDuringAVisit) {
    finish(darts(), "Ann", 1);
    finish(golf(), "Bob", 2);
    finish(darts(), "Cy", 3);
    const Store store{data};
    EXPECT_EQ(store.count("darts"), 2);
    std::vector<std::string> visited;
    store.for_each("darts", [&](const Stored& stored) {
        visited.push_back(stored.recording);
        keep(data, darts(), run_of("Di", 4), std::nullopt, Patience{std::chrono::seconds{0}});
    });
    EXPECT_THAT(visited, ElementsAre("recording of run-1", "recording of run-3"));
    EXPECT_EQ(store.count(std::nullopt), 5);
}

TEST_F(Stores, ADeletedScoreTakesItsRecordingAndPendingLineAndItsIdIsNotUsedAgain) {
    put_text(darts(), "not a score\n");
    finish(darts(), "Ann", 1);
    const std::string leftovers =
        "SELECT score_id FROM runs UNION ALL SELECT score_id FROM unlogged";
    ASSERT_THAT(select(leftovers), ElementsAre("1", "1"));
    edit("PRAGMA foreign_keys = OFF; DELETE FROM scores");
    EXPECT_THAT(select(leftovers), IsEmpty());
    EXPECT_EQ(finish(darts(), "Bob", 1).id, 2);
}

TEST_F(Stores, EditsThatWouldPartAScoreFromItsRecordingAreRefused) {
    finish(darts(), "Ann", 1);
    finish(darts(), "Bob", 2);
    EXPECT_THAT(
        error_of([&] {
            edit("REPLACE INTO scores (id, game, player, score) VALUES (1, 'darts', 'Cy', 9)");
        }),
        HasSubstr("change it with UPDATE"));
    EXPECT_THAT(error_of([&] { edit("UPDATE OR REPLACE scores SET id = 2 WHERE id = 1"); }),
                HasSubstr("cannot be changed"));
}

TEST_F(Stores, TheFirstSchemaLosesItsTalliesAndNothingElse) {
    make_first_schema();
    const std::vector<std::string> before = select("SELECT * FROM high_scores", 11);
    EXPECT_EQ(Store{data}.find(300).value_or(Stored{}).recording, "old recording");
    EXPECT_THAT(
        select("SELECT name FROM sqlite_schema WHERE sql LIKE '%tally%' OR name = 'tallies'"),
        IsEmpty());
    EXPECT_EQ(select("SELECT * FROM high_scores", 11), before);
    EXPECT_THAT(select("SELECT score_id FROM unlogged"), ElementsAre("300"));
    EXPECT_EQ(finish(darts(), "Bob", 299).rank, 3);
}

TEST_F(Stores, TheFirstSchemaIsReadWhileAnotherProgramWritesIt) {
    make_first_schema();
    const Database other{data.database(), usual_patience};
    const Transaction held{other, Transaction::Kind::write};
    EXPECT_THAT(table({.game = "darts", .top = 1}), ElementsAre("1 Ann 300"));
}

TEST_F(Stores, RowsInOddStatesAreStillRead) {
    finish(darts(), "Ann", 1);
    edit("DELETE FROM games; UPDATE scores SET player = CAST(x'41ff' AS TEXT)");
    const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
    const std::vector<std::pair<std::string, std::vector<Detail>>> cases{
        {"{oops", {}},
        {"[1]", {}},
        {R"({"a": "text", "b": 2, "c": 1.5})", {{"b", 2}}},
        {R"({"a": )" + deep + R"(, "b": 2})", {{"b", 2}}},
    };
    for (const auto& [json, details] : cases) {
        edit("UPDATE scores SET details = '" + json + "'");
        const Row row = Store{data}.top({.game = "darts"}).at(0);
        EXPECT_EQ(row.player, "A\uFFFD");
        EXPECT_EQ(row.details, details);
    }
    EXPECT_THAT(Store{data}.games(), ElementsAre(About{.id = "darts", .title = "darts"}));
}

/// A score at or beside one of a few values, so that there are ties, or an end of the range.
std::string score_near_an_edge(std::mt19937& random) {
    using Limits = std::numeric_limits<std::int64_t>;
    constexpr std::array<std::int64_t, 9> edges{
        Limits::min() + 1, -(1 << 20), -1024, 0, 1024, 5000, 1 << 20, 3 << 20, Limits::max() - 1};
    const std::int64_t edge = edges.at(random() % edges.size());
    return std::to_string(edge - 1 + static_cast<std::int64_t>(random() % 3));
}

std::string random_edit(std::mt19937& random) {
    const std::string game = random() % 2 == 0 ? "'darts'" : "'golf'";
    const std::string variant = random() % 4 == 0 ? "'hard'" : "''";
    const std::string score = score_near_an_edge(random);
    const std::string some = " WHERE id % 40 = " + std::to_string(random() % 40) + ";";
    switch (random() % 10) {
        case 0: return "DELETE FROM scores" + some;
        case 1: return "UPDATE scores SET score = " + score + some;
        case 2: return "UPDATE scores SET game = " + game + ", variant = " + variant + some;
        default:
            return "INSERT INTO scores (game, variant, player, score) VALUES (" + game + ", " +
                   variant + ", 'Ann', " + score + ");";
    }
}

TEST_F(Stores, RanksAgreeWithTheirDefinitionAfterRandomEdits) {
    finish(darts(), "Ann", 1);
    finish(golf(), "Ann", 1);
    std::mt19937 random{2026};
    std::string edits = "BEGIN;";
    for (int count = 0; count < 600; ++count) {
        edits += random_edit(random);
    }
    edit(edits + "COMMIT");

    const std::vector<std::string> defined = select(R"(
        SELECT id, 1 + (SELECT count(*) FROM scores WHERE game = own.game AND variant = own.variant
                        AND (iif(game = 'golf', score < own.score, score > own.score)
                             OR score = own.score AND id < own.id)) AS place
        FROM scores AS own ORDER BY game, variant, place)",
                                                    2);
    ASSERT_GT(defined.size(), 100);
    EXPECT_EQ(select("SELECT id, rank FROM high_scores", 2), defined);

    // Keeping a run again gives the rank of the score that it has.
    edit("REPLACE INTO runs SELECT id, id, '' FROM scores");
    std::vector<std::string> listed;
    for (const About& game : {darts(), golf()}) {
        for (const Row& row : Store{data}.top({.game = game.id, .top = 1000})) {
            listed.push_back(std::to_string(row.id) + "|" + std::to_string(row.rank));
            EXPECT_EQ(store(game, {.run_id = std::to_string(row.id)}).rank, row.rank);
        }
    }
    EXPECT_EQ(listed, defined);
}

}  // namespace
}  // namespace host::scores
