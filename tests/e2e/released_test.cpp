// What a release stored opens, whole, in every later one.
#include "host_test.hpp"

namespace test {
namespace {

using testing::HasSubstr;

class StoredByTheFirstRelease : public HostTest {
protected:
    void SetUp() override {
        const Path stored = source_folder() / "tests/e2e/stored_by_1.0";
        write_text(scratch.data().saves() / "gridworld.old.jsonl",
                   read_text(stored / "save.jsonl"));
        const Finished loaded = run({{"sqlite3", "-bail", scratch.data().database()}},
                                    read_text(stored / "scores.sql"));
        ASSERT_EQ(loaded.status, 0) << loaded;
    }
};

TEST_F(StoredByTheFirstRelease, AScoreOfEachGameStillVerifies) {
    EXPECT_THAT(output_of({"verify"}),
                HasSubstr("6 scores: 5 verified, 0 mismatched, 1 not checkable."));
}

TEST_F(StoredByTheFirstRelease, ASaveResumesAndIsRankedAmongTheOldScores) {
    EXPECT_THAT(error_of(0, {"resume"}, last_steps), HasSubstr("Score 11 for Ann: rank 2 of 2."));
    EXPECT_EQ(scratch.sql("SELECT id, game, variant, rank, player, score, outcome, assisted, "
                          "details, source, length(played_at) FROM high_scores WHERE id >= 5 "
                          "ORDER BY id"),
              "5|erebor||1|Ann|9|won|1|{\"hit_points\":8}|played|20\n"
              "6|wtk||2|Bob|3|unknown|0|{}|imported|20\n"
              "7|gridworld||2|Ann|11|won|0|{}|played|20\n");
}

}  // namespace
}  // namespace test
