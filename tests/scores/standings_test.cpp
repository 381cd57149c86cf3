#include "score_folder.hpp"

#include <gamehost/random.hpp>

namespace host::scores {
namespace {

class Standings : public ScoreFolder {
protected:
    Standings() {
        finish(golf(), "Ann", 70);
        finish(darts(), "Ann", 70);
        edit(R"(DELETE FROM scores;
            INSERT INTO scores (game, player, score, assisted, played_at) VALUES
                ('golf', 'Ann', 70, 0, '2026-01-10T10:00:00Z'),
                ('golf', 'Bob', 68, 1, '2026-02-01T00:00:00Z'),
                ('golf', 'Ann', 75, 0, '2026-02-10T10:00:00Z'),
                ('golf', 'Cy',  70, 0, '2026-01-05T10:00:00Z'),
                ('golf', 'Bob', 80, 0, '2026-01-31T23:59:59Z'),
                ('golf', 'Ann', 72, 0, '2026-02-11T10:00:00Z'))");
    }

    /// Each row as "rank|player|score|attempts".
    std::vector<std::string> standings(Query query) const {
        query.is_standings = true;
        std::vector<std::string> rows;
        for (const Row& row : Store{data}.top(query)) {
            rows.push_back(
                fmt::format("{}|{}|{}|{}", row.rank, row.player, row.score, row.attempts));
        }
        return rows;
    }
};

TEST_F(Standings, HaveEachPlayersBestOnceAndATieGoesToWhoeverPlayedFirst) {
    EXPECT_THAT(standings({.game = "golf"}), ElementsAre("1|Bob|68|2", "2|Cy|70|1", "3|Ann|70|3"));
    EXPECT_THAT(standings({.game = "golf", .top = 1}), ElementsAre("1|Bob|68|2"));
    EXPECT_THAT(standings({.game = "golf", .player = "Ann"}), ElementsAre("3|Ann|70|3"));
}

TEST_F(Standings, AreWorkedOutFromOnlyTheScoresThatCount) {
    EXPECT_THAT(standings({.game = "golf", .unassisted_only = true}),
                ElementsAre("1|Cy|70|1", "2|Ann|70|3", "3|Bob|80|1"));
    EXPECT_THAT(standings({.game = "golf", .since = "2026-02-01T00:00:00Z"}),
                ElementsAre("1|Bob|68|1", "2|Ann|72|2"));
}

TEST_F(Standings, ADateHidesRowsOfTheUsualTableAndLeavesTheirRanks) {
    EXPECT_THAT(table({.game = "golf", .since = "2026-02-01T00:00:00Z"}),
                ElementsAre("1 Bob 68", "4 Ann 72", "5 Ann 75"));
}

TEST_F(Standings, TheViewAgreesOnRandomScores) {
    gamehost::Random random{1};
    const std::vector<std::string> variants{"", "big", "contest cup", "contest cup; big"};
    std::string sql = "BEGIN;";
    for (int count = 0; count < 400; ++count) {
        const std::string game = random.between(0, 1) == 0 ? "golf" : "darts";
        sql += fmt::format(
            "INSERT INTO scores (game, variant, player, score, played_at) "
            "VALUES ('{0}', '{1}', 'p{2}', {3}, '2026-03-0{4}T00:00:00Z');"
            "INSERT INTO attempts VALUES ('{5}', 'cup', '{0}', 'p{6}', '2026-03-01T00:00:00Z', 0);",
            game, variants.at(random.between<std::size_t>(0, 3)), random.between(1, 20),
            random.between(-3, 3), random.between(1, 3), count, random.between(1, 30));
    }
    edit(sql + "COMMIT");
    for (const std::string game : {"golf", "darts"}) {
        EXPECT_EQ(standings({.game = game, .top = 100}),
                  select("SELECT rank, player, score, attempts FROM standings WHERE game = '" +
                             game + "' ORDER BY variant, rank",
                         4));
    }
}

}  // namespace
}  // namespace host::scores
