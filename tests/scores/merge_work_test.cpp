// The databases' part in a merge grows no faster than the number of scores.
#include "score_folder.hpp"
#include "scores/merge/destination.hpp"
#include "scores/merge/source.hpp"

#include <sqlite3.h>

namespace host::scores {
namespace {

/// Counts the steps of SQLite's virtual machine, on every connection that is opened meanwhile.
class SqlSteps {
public:
    SqlSteps() {
        count() = 0;
        sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch));
    }
    SqlSteps(const SqlSteps&) = delete;
    SqlSteps& operator=(const SqlSteps&) = delete;
    SqlSteps(SqlSteps&&) = delete;
    SqlSteps& operator=(SqlSteps&&) = delete;
    ~SqlSteps() { sqlite3_reset_auto_extension(); }

    static std::int64_t& count() {
        static std::int64_t steps = 0;
        return steps;
    }

private:
    static int watch(sqlite3* database, char** /*error*/, const sqlite3_api_routines* /*api*/) {
        const auto add = [](unsigned, void*, void* statement, void*) {
            count() += sqlite3_stmt_status(static_cast<sqlite3_stmt*>(statement),
                                           SQLITE_STMTSTATUS_VM_STEP, 1);
            return 0;
        };
        return sqlite3_trace_v2(database, SQLITE_TRACE_PROFILE, add, nullptr);
    }
};

class MergeWork : public ScoreFolder {
protected:
    /// Merges that many scores, each a player's attempt at one contest, into a new folder.
    std::int64_t steps_to_merge(std::int64_t count) const {
        edit(fmt::format(R"(
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {})
            INSERT INTO scores (game, player, score)
            SELECT 'darts', 'p' || i, i FROM n WHERE i > (SELECT count(*) FROM scores);
            REPLACE INTO runs SELECT id, player, 'recording' FROM scores)",
                         count));
        const test::Scratch other;
        add_rules(other.data(), {.contest = "cup", .game = "darts", .max_attempts = 1}, {});
        const About game = darts();

        const SqlSteps steps;
        const Source source{data.database()};
        const Destination destination{other.data()};
        std::vector<VerifiedRun> batch;
        for (const std::int64_t id : source.ids()) {
            const Stored stored = source.find(id).value_or(Stored{});
            batch.push_back(
                {stored, &game,
                 Attempt{stored.run_id, "cup", "darts", stored.row.player, stored.row.played_at}});
            if (batch.size() == 100) {
                static_cast<void>(destination.add(batch));
                batch.clear();
            }
        }
        EXPECT_THAT(destination.finish({}), IsEmpty());
        EXPECT_EQ(std::ranges::count(test::read_text(other.data().scores_file("darts")), '\n'),
                  count);
        return SqlSteps::count();
    }
};

TEST_F(MergeWork, TenTimesTheScoresTakeAtMostTwelveTimesTheSteps) {
    finish(darts(), "p1", 1);
    const std::int64_t few = steps_to_merge(100);
    EXPECT_THAT(steps_to_merge(1000), AllOf(testing::Gt(5 * few), testing::Le(12 * few)));
}

}  // namespace
}  // namespace host::scores
