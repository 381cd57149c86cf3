// `merge` under the receiving folder's contest rules.
#include "e2e/merge_test.hpp"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class MergeContest : public MergeTest {
protected:
    void allow(const std::string& attempts) const {
        output_of({"contest", "new", "cup", "gridworld", "--attempts", attempts});
    }

    const Words in_cup{"--contest", "cup"};
};

TEST_F(MergeContest, AnAttemptWithNoScoreCountsHere) {
    allow("1");
    laptop.gamehost({"play", "gridworld", "--contest", "cup", "--name", "Ann"}, "Q\n");
    win(laptop, "Ann", in_cup);
    win(laptop, "Bob", in_cup);
    EXPECT_THAT(merge({source}, 1), HasSubstr("by Ann: it was attempt 2"));
    EXPECT_EQ(scratch.sql("SELECT variant, player, attempts FROM standings"),
              "contest cup|Bob|1\n");
}

TEST_F(MergeContest, AKilledAttemptCountsUnderTheNameThatTheGameWasGiven) {
    output_of({"contest", "new", "cup", "wtk", "--attempts", "1"});
    const Words play{"play", "wtk", "--contest", "cup"};
    Process host{laptop.command(play)};
    host.send("Ann\n");
    host.await_output("FIGHT CHOICE");
    host.kill();
    laptop.gamehost(play, "Ann\n1\n");
    EXPECT_THAT(merge({source}, 1), HasSubstr("by Ann: it was attempt 2"));
}

TEST_F(MergeContest, AnEarlierAttemptThatArrivesLateTakesTheLaterOnesPlace) {
    allow("1");
    win(laptop, "Ann", in_cup);
    win(scratch, "Ann", in_cup);
    win(scratch, "Bob", in_cup);
    const std::string later = scratch.sql("SELECT recording FROM runs WHERE score_id = 1");
    EXPECT_THAT(merge({source}, 1),
                HasSubstr("Withdrew #1 gridworld, 11 by Ann: it was attempt 2"));
    EXPECT_EQ(players(), "Bob\nAnn\n");
    EXPECT_EQ(text_of(), "Bob\t11\nAnn\t11\n");
    EXPECT_EQ(read_text(scratch.log_file("withdrawn-1")) + "\n", later);
    EXPECT_THAT(merge({source}), HasSubstr("1 already here"));
    expect_all_verify();
}

TEST_F(MergeContest, ARenameOnEitherSideGivesNoExtraAttempt) {
    allow("1");
    win(laptop, "Rude", in_cup);
    win(laptop, "Rude", in_cup);
    merge({source}, 1);
    output_of({"player", "rename", "Rude", "Ann"});
    EXPECT_THAT(merge({source}, 1), HasSubstr("by Ann: it was attempt 2"));
    laptop.gamehost({"player", "rename", "Rude", "Other"});
    EXPECT_THAT(merge({source}, 1), HasSubstr("by Ann: it was attempt 2"));
    EXPECT_EQ(players(), "Ann\n");
    EXPECT_EQ(scratch.sql("SELECT player FROM attempts"), "Ann\nAnn\n");
}

TEST_F(MergeContest, AttemptsThatArriveAfterARenameJoinTheEarlierOnes) {
    allow("2");
    win(laptop, "bob", in_cup);
    merge({source});
    output_of({"player", "rename", "bob", "Bob"});
    win(laptop, "bob", in_cup);
    win(laptop, "bob", in_cup);
    win(laptop, "Cy", in_cup);
    EXPECT_THAT(merge({source}, 1), HasSubstr("by Bob: it was attempt 3"));
    EXPECT_EQ(scratch.sql("SELECT player, attempts FROM standings"), "Bob|2\nCy|1\n");
    EXPECT_EQ(text_of(), "Bob\t11\nBob\t11\nCy\t11\n");
    expect_all_verify();
}

TEST_F(MergeContest, ARecordingOverrulesWhatTheSourceSaysOfItsAttempt) {
    allow("1");
    win(laptop, "Ann", in_cup);
    win(laptop, "Ann", in_cup);
    laptop.sql("UPDATE attempts SET contest = 'other'");
    EXPECT_THAT(merge({source}, 1), HasSubstr("#2 gridworld, 11 by Ann: it was attempt 2"));
}

TEST_F(MergeContest, TheDeadlineIsTheReceivingFolders) {
    allow("5");
    scratch.sql("UPDATE contests SET deadline = '2020-01-01T00:00:00Z'");
    win(laptop, "Ann", {"--contest", "cup", "--record", handed_in});
    EXPECT_THAT(merge({source, handed_in}, 1), AllOf(HasSubstr("deadline of 2020-01-01"),
                                                     HasSubstr("0 already here, 2 left out")));
}

TEST_F(MergeContest, ARemovedPlayersAttemptsStayAway) {
    allow("1");
    win(laptop, "Rude", in_cup);
    win(laptop, "Rude", in_cup);
    merge({source}, 1);
    output_of({"player", "remove", "Rude", "--yes"});
    EXPECT_THAT(merge({source}), HasSubstr("2 scores, each because its player was removed"));
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM attempts"), "0\n");
}

}  // namespace
}  // namespace test
