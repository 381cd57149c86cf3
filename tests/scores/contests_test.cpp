// A contest's seed, and the order in which attempts count.
#include "score_folder.hpp"
#include "scores/contests/name.hpp"
#include "scores/database/schema.hpp"

#include <algorithm>
#include <array>

namespace host::scores {
namespace {

// These were worked out from the rule in docs/contests.md, by another program. They may never
// change.
TEST(ContestSeed, FollowsFromTheNameAndTheGameByARuleThatNeverChanges) {
    EXPECT_EQ(seed_from_name("week1", "erebor"), 601219482087332500U);
    EXPECT_EQ(seed_from_name("week2", "erebor"), 2411150219179213211U);
    EXPECT_EQ(seed_from_name("week1", "wtk"), 12091346935717141742U);
    EXPECT_EQ(seed_from_name("2026-03-01", "gridworld"), 2081045177374971789U);
    EXPECT_EQ(seed_from_name("a", "b"), 8831782500897897773U);
}

class Attempts : public ScoreFolder {
protected:
    Attempts() { add_rules(data, {.contest = "cup", .game = "darts", .max_attempts = 2}, {}); }

    /// Ann's attempts all start in one second, and their ids sort against their order.
    static Attempt started(std::int64_t order) {
        return {"run-" + std::to_string(9 - order),
                "cup",
                "darts",
                "Ann",
                "2026-03-01T14:05:09Z",
                order};
    }

    void finish_attempt(std::int64_t order) const {
        store(darts(), {.row = {.variant = "contest cup", .player = "Ann", .score = order},
                        .run_id = started(order).run_id,
                        .attempt = started(order)});
    }
};

TEST_F(Attempts, TheFirstToStartCountInWhateverOrderTheyArrive) {
    std::array orders{1, 2, 3, 4};
    for (bool has_more = true; has_more; has_more = std::ranges::next_permutation(orders).found) {
        edit("DELETE FROM scores; DELETE FROM attempts");
        for (const int order : orders) {
            error_of([&] { finish_attempt(order); });
        }
        for (const auto& [id, refusal] : Store{data}.past_limit()) {
            edit("DELETE FROM scores WHERE id = " + std::to_string(id));
        }
        EXPECT_THAT(table({.game = "darts"}), ElementsAre("1 Ann 2", "2 Ann 1"));
    }
}

TEST_F(Attempts, OneWithNoScoreCountsAndOneThatIsBegunAgainDoesNot) {
    EXPECT_EQ(begin_attempt(data, started(1), usual_patience), 1);
    EXPECT_EQ(begin_attempt(data, started(2), usual_patience), 2);
    EXPECT_EQ(begin_attempt(data, started(1), usual_patience), 1);
    EXPECT_THROW(begin_attempt(data, started(3), usual_patience), ContestRefusal);
    EXPECT_EQ(error_of([&] { finish_attempt(3); }),
              "It was attempt 3, and the contest allows each player 2.");
    EXPECT_THAT(table({.game = "darts"}), IsEmpty());
}

TEST_F(Attempts, TheStandingsCountThoseThatTheRulesAllow) {
    finish_attempt(1);
    for (const int order : {2, 3}) {
        note_attempt(open_for_writing(data, usual_patience), started(order));
    }
    EXPECT_EQ(Store{data}.top({.game = "darts", .is_standings = true}).at(0).attempts, 2);
    EXPECT_THAT(select("SELECT attempts FROM standings"), ElementsAre("2"));
}

}  // namespace
}  // namespace host::scores
