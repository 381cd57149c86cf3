// Another build of a game, installed over the first or lying beside it, changes no score.
#include "tally/tally_test.hpp"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class OtherBuild : public HostTest {
protected:
    OtherBuild() { install_tally(scratch, 10); }

    /// Earns 20 while the database cannot be opened.
    void leave_score_waiting(const std::string& game = "tally") const {
        const Path away = scratch / "away.db";
        std::error_code no_database;
        rename(scratch.data().database(), away, no_database);
        create_directory(scratch.data().database());
        EXPECT_THAT(error_of(1, {"play", game}, "a\na\n"), HasSubstr("It is kept"));
        remove(scratch.data().database());
        rename(away, scratch.data().database(), no_database);
    }

    [[nodiscard]] std::string table() const {
        return scratch.sql("SELECT score, outcome FROM high_scores ORDER BY id");
    }
};

TEST_F(OtherBuild, AWaitingScoreIsStoredAsItWasEarnedAndVerifySaysThatTheGameDiffers) {
    leave_score_waiting();
    install_tally(scratch, 40);
    EXPECT_THAT(error_of(0, {"scores"}), HasSubstr("Score 20 for tester"));
    EXPECT_EQ(table(), "20|won\n");
    EXPECT_THAT(saves(), IsEmpty());

    const Finished verified = scratch.gamehost({"verify"});
    EXPECT_EQ(verified.status, 1);
    EXPECT_THAT(verified.out, HasSubstr("20 (won) was recorded, and the game now gives 80 (won)"));
}

TEST_F(OtherBuild, AWaitingScoreIsStoredUnderOtherRulesAndAfterItsGameHasGone) {
    leave_score_waiting();
    write_text(saves().at(0),
               replaced(read_text(saves().at(0)), "\"rules_version\":1", "\"rules_version\":7"));
    output_of({"scores"});
    EXPECT_EQ(table(), "20|won\n");

    leave_score_waiting();
    remove(scratch.data().plugins() / "tally.so");
    output_of({"scores"});
    EXPECT_EQ(table(), "20|won\n20|won\n");
}

TEST_F(OtherBuild, AnEditedResultIsMismatchedThoughTheRowIsRight) {
    output_of({"play", "tally"}, "a\n");
    scratch.sql(R"(UPDATE runs SET recording = replace(recording, '"score":10', '"score":99'))");
    EXPECT_THAT(scratch.gamehost({"verify"}).out, HasSubstr("1 mismatched"));
}

TEST_F(OtherBuild, AReplayThatDiffersSaysSoWithBothScores) {
    output_of({"play", "tally", "--record", "run.jsonl"}, "a\na\n");
    EXPECT_THAT(error_of(0, {"replay", "run.jsonl"}), Not(HasSubstr("differs")));
    install_tally(scratch, 40);
    EXPECT_THAT(error_of(0, {"replay", "run.jsonl"}),
                HasSubstr("differs from the recorded score: 20 (won) was recorded, and the game "
                          "now gives 80 (won)."));
}

TEST_F(OtherBuild, AResumedRunThatDiffersSaysSoWithBothScores) {
    Process host{scratch.command({"play", "tally"})};
    host.send("a\na\n");
    host.await_output("total 20");
    host.kill();
    install_tally(scratch, 40);
    EXPECT_THAT(error_of(0, {"resume"}), HasSubstr("20 was recorded, and the game now gives 80."));
}

TEST_F(OtherBuild, ANamesakeOfAnInstalledGameStoresNothingAndSaysSo) {
    output_of({"play", "tally"}, "a\n");
    EXPECT_THAT(error_of(0, {"play", tally_build(40)}, "a\n"),
                AllOf(HasSubstr("are not stored, since a different library is installed as tally"),
                      Not(HasSubstr("rank"))));
    EXPECT_EQ(table(), "10|won\n");
    EXPECT_EQ(read_text(scratch.data().scores_file("tally")), "tester\t10\n");
    EXPECT_THAT(saves(), IsEmpty());
}

TEST_F(OtherBuild, ALibraryThatIsTheInstalledOneOrHasNoNamesakeStoresItsScore) {
    output_of({"play", tally_build(10)}, "a\n");
    remove(scratch.data().plugins() / "tally.so");
    output_of({"play", tally_build(40)}, "a\n");
    EXPECT_EQ(table(), "10|won\n40|won\n");
}

TEST_F(OtherBuild, ANamesakesWaitingScoreStaysOffTheTableAlsoOnceItsLibraryHasGone) {
    remove(scratch.data().plugins() / "tally.so");
    write_text(scratch / "homework.so", read_text(tally_build(40)));
    leave_score_waiting("./homework.so");
    install_tally(scratch, 10);
    EXPECT_THAT(error_of(0, {"scores"}), HasSubstr("a different library is installed"));
    remove(scratch / "homework.so");
    EXPECT_THAT(error_of(0, {"scores"}), HasSubstr("80 (won) was recorded"));
    EXPECT_THAT(output_of({"scores"}), HasSubstr("no scores"));
    EXPECT_EQ(saves().size(), 1);
}

TEST_F(OtherBuild, TwoLibrariesOfOneNameEachKeepTheRecordingOfTheirFault) {
    for (const std::string library : {"ann/homework.so", "bob/homework.so"}) {
        write_text(scratch / library, read_text(tally_build(13)));
        error_of(3, {"play", library}, "a\na\na\na\n");
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{scratch.data().logs()}, {}), 2);
}

}  // namespace
}  // namespace test
