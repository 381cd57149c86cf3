// `player rename`, `player remove` and `player free`.
#include "e2e/merge_test.hpp"
#include "e2e/tally/tally_test.hpp"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Players : public MergeTest {
protected:
    /// Leaves the name in a table, an attempt, a game's question, a save and a line added by hand.
    void play_as_rude() const {
        win(scratch, "Rude");
        win(scratch, "Bob");
        win(scratch, "Rude", {"--contest", "cup"});
        output_of({"play", "wtk"}, "Rude\n1\n2\n");
        write_text(scratch.data().scores_file("gridworld"), text_of() + "Rude\t40\r\nCy\t30\r\n");
        Process host{scratch.command({"play", "gridworld", "--name", "Rude"})};
        host.send(first_steps);
        host.await_output(halfway);
        host.kill();
    }

    [[nodiscard]] std::vector<Path> files_holding(std::string_view text) const {
        std::vector<Path> files;
        for (const Path& file :
             std::filesystem::recursive_directory_iterator{scratch.data().root}) {
            if (is_regular_file(file) && read_text(file).find(text) != std::string::npos) {
                files.push_back(file);
            }
        }
        return files;
    }
};

TEST_F(Players, ARenameLeavesNoTraceAndTheScoresVerify) {
    play_as_rude();
    const std::string name = "Zoë \"Z\" O'Neil";
    EXPECT_THAT(output_of({"player", "rename", "Rude", name}), Not(HasSubstr("verify")));
    EXPECT_THAT(files_holding("Rude"), IsEmpty());
    EXPECT_EQ(text_of(), replaced("@\t11\nBob\t11\n@\t11\n@\t40\nCy\t30\n", "@", name));
    EXPECT_EQ(scratch.sql("SELECT player FROM attempts"), name + "\n");

    output_of({"player", "rename", name, "Ann"});
    output_of({"resume"}, last_steps);
    EXPECT_EQ(players(), "Ann\nBob\nAnn\nAnn\nAnn\n");
    expect_all_verify();
}

TEST_F(Players, AScoreWhoseGameUsedTheNameIsNamed) {
    install_tally(scratch, 40);
    output_of({"play", "tally"}, "sign\nAnn\na\nb\nc\n");
    output_of({"play", "tally", "--name", "Ann"}, "a\nb\nc\n");
    EXPECT_THAT(output_of({"player", "rename", "Ann", "Annie"}),
                AllOf(HasSubstr("#1 tally, 123 by Annie does not verify: the game used the name"),
                      Not(HasSubstr("#2"))));
}

TEST_F(Players, TwoThatBecomeOneShareTheirAttempts) {
    output_of({"contest", "new", "cup", "gridworld", "--attempts", "1"});
    win(scratch, "Ann", {"--contest", "cup"});
    win(scratch, "ann", {"--contest", "cup"});
    EXPECT_THAT(output_of({"player", "rename", "ann", "Ann"}),
                HasSubstr("#2 gridworld, 11 by Ann does not verify: it was attempt 2"));
}

TEST_F(Players, ARemovalSaysWhatGoesAsksAndLeavesNoTrace) {
    play_as_rude();
    const std::string before = read_text(scratch.data().database());
    for (const std::string answer : {"", "\n", "no\n"}) {
        const Finished asked = scratch.gamehost({"player", "remove", "Rude"}, answer);
        EXPECT_EQ(asked.status, 1);
        EXPECT_EQ(asked.out,
                  "Removing \"Rude\" deletes:\n  2 scores in gridworld\n  1 score in wtk\n"
                  "  1 attempt at contests\n  4 lines of scores.txt\n"
                  "  1 recording among the saves and logs\n");
    }
    EXPECT_EQ(read_text(scratch.data().database()), before);

    output_of({"player", "remove", "Rude"}, "Yes\r\n");
    EXPECT_THAT(files_holding("Rude"), IsEmpty());
    EXPECT_EQ(players(), "Bob\n");
    EXPECT_EQ(text_of(), "Bob\t11\nCy\t30\n");
    EXPECT_THAT(saves(), IsEmpty());
}

TEST_F(Players, NoMergeBringsARemovedRunBackButTheNameCanBeUsedAgain) {
    win(laptop, "Rude", {"--record", handed_in});
    merge({source});
    output_of({"player", "remove", "Rude", "--yes"});
    laptop.gamehost({"player", "rename", "Rude", "Meek"});
    win(laptop, "Rude");
    EXPECT_THAT(merge({source, handed_in}), HasSubstr("In all: 1 added, 0 already here, 2 left"));
    EXPECT_EQ(text_of(), "Rude\t11\n");
}

TEST_F(Players, ARemovedNameGoesFromOtherPlayersRecordings) {
    output_of({"play", "wtk"}, "Ann\n1\n2\n");
    EXPECT_THAT(output_of({"player", "remove", "tester", "--yes"}),
                HasSubstr("the name in 1 recording of other players"));
    EXPECT_THAT(scratch.sql("SELECT recording FROM runs"), Not(HasSubstr("tester")));
    EXPECT_EQ(players(), "Ann\n");
    expect_all_verify();
}

TEST_F(Players, ABestScoreThatIsRemovedGivesWayToTheNext) {
    for (const auto& [name, text] : {std::pair{"Ann", "3\n20\n"}, std::pair{"Bob", "5\n10\n"},
                                     std::pair{"Cy", "4\n10\n"}, std::pair{"Rude", "9\n20\n"}}) {
        write_text(scratch / "best.txt", text);
        output_of({"import", "erebor", "best.txt", "--name", name});
    }
    output_of({"player", "remove", "Rude", "--yes"});
    EXPECT_EQ(text_of("erebor"), "5\n10\n");
    write_text(scratch.data().scores_file("erebor"), "70\n1\n");
    output_of({"player", "remove", "Bob", "--yes"});
    EXPECT_EQ(text_of("erebor"), "70\n1\n");
}

TEST_F(Players, WhatCannotBeChangedIsNamedAndIsDoneNextTime) {
    win(scratch, "Rude");
    write_text(scratch.data().scores_file("gridworld"), "Rude\t11\nnonsense\n");
    Process host{scratch.command({"play", "gridworld", "--name", "Rude"})};
    host.send(first_steps);
    host.await_output(halfway);
    EXPECT_THAT(error_of(1, {"player", "rename", "Rude", "Ann"}),
                AllOf(HasSubstr("scores.txt is not understood"), HasSubstr("is being played")));
    host.kill();
    write_text(scratch.data().scores_file("gridworld"), "Rude\t11\n");
    output_of({"player", "rename", "Rude", "Ann"});
    EXPECT_THAT(files_holding("Rude"), IsEmpty());
}

TEST_F(Players, AnUnknownOrUnusableNameChangesNothing) {
    win(scratch, "Ann");
    EXPECT_THAT(error_of(1, {"player", "remove", "ann", "--yes"}),
                HasSubstr("There is no player \"ann\". Did you mean \"Ann\"?"));
    EXPECT_THAT(error_of(2, {"player", "rename", "Ann", "A\tB"}), HasSubstr("it has a tab in it"));
    for (const std::string name : {"Ann ", " Ann", "\uFEFFAnn"}) {
        EXPECT_THAT(error_of(1, {"player", "remove", name, "--yes"}), HasSubstr("no player"));
    }
    EXPECT_EQ(players(), "Ann\n");
    EXPECT_EQ(text_of(), "Ann\t11\n");
}

/// What a server leaves when a browser has claimed "Ann", and is in the middle of a run.
constexpr const char* ann_on_server = R"(
    INSERT INTO claims VALUES ('ann', 'Ann', 'hash', '2026-03-01T14:05:09Z');
    INSERT INTO seats VALUES ('run', 'wtk', '', '2026-03-01T14:05:09Z', 'Ann', NULL, 0))";

TEST_F(Players, AFreedNameKeepsItsScoresAndItsSeats) {
    win(scratch, "Ann");
    scratch.sql(ann_on_server);
    EXPECT_THAT(output_of({"player", "free", "ANN"}), HasSubstr("Freed \"Ann\"."));
    EXPECT_THAT(error_of(1, {"player", "free", "Ann"}), HasSubstr("No browser has claimed"));
    EXPECT_EQ(players(), "Ann\n");
    EXPECT_EQ(scratch.sql("SELECT first_player FROM seats"), "Ann\n");
}

TEST_F(Players, ANameThatOnlyTheServerKnowsCanBeRemoved) {
    win(scratch, "Bob");
    scratch.sql(ann_on_server);
    EXPECT_THAT(output_of({"player", "remove", "Ann", "--yes"}),
                AllOf(HasSubstr("1 claim by a browser"), HasSubstr("1 seat in the server's runs")));
    EXPECT_THAT(files_holding("Ann"), IsEmpty());
}

TEST_F(Players, AMergeBringsNoClaimAndNoSeat) {
    win(laptop, "Ann");
    laptop.sql(ann_on_server);
    merge({source});
    EXPECT_EQ(players(), "Ann\n");
    EXPECT_EQ(scratch.sql("SELECT name FROM claims UNION SELECT run_id FROM seats"), "");
}

}  // namespace
}  // namespace test
