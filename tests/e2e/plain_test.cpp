// `play` through pipes, as a teacher's script uses it.
#include "host_test.hpp"

#include <csignal>

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

class PlainPlay : public HostTest {};

TEST_F(PlainPlay, ThePublishedAsteroidsCasesMatchByteForByte) {
    const Path cases = source_folder() / "../shared/data/asteroids";
    if (!exists(cases)) {
        GTEST_SKIP() << "The course's cases are not beside this checkout.";
    }
    for (int number = 1; number <= 60; ++number) {
        const std::string ending = std::to_string(number) + ".txt";
        EXPECT_EQ(output_of({"play", "asteroids"}, read_text(cases / ("input" + ending))),
                  read_text(cases / ("output" + ending)))
            << "case " << number;
    }
}

TEST_F(PlainPlay, StandardOutputCarriesTheGameAlone) {
    const Finished finished = scratch.gamehost({"play", "asteroids"}, "1\n2\n1\nfire\nexit\n");
    const std::string rule = std::string(72, '-') + '\n';
    const std::string start = "**\n  \n@ \n" + rule;
    const std::string shot = "**\n| \n@ \n" + rule;
    const std::string hit = " *\n  \n@ \n" + rule;
    const std::string prompt = "Choose your action!\n";
    EXPECT_EQ(finished.out, start + prompt + shot + hit + prompt + hit + "YOUR SCORE: 1\n");
    EXPECT_THAT(finished.err, AllOf(HasSubstr("rank 1 of 1"),
                                    HasSubstr(scratch.data().scores_file("asteroids"))));
}

TEST_F(PlainPlay, InputAsPeopleSaveItPlaysAsCleanInputDoes) {
    const Words words{"play", "asteroids", "--no-store"};
    const std::string clean = "2\n3\n1\nleft\nfire\nfire\n";
    const std::string expected = output_of(words, clean);
    std::string utf16 = "\xFF\xFE";
    for (const char byte : replaced(clean, "\n", "\r\n")) {
        utf16 += {byte, '\0'};
    }
    for (const std::string& input :
         {replaced(clean, "\n", "\r\n"), "\uFEFF" + clean, utf16, clean.substr(0, clean.size() - 1),
          replaced(clean, "fire", "FIRE")}) {
        EXPECT_EQ(output_of(words, input), expected) << input;
    }
}

TEST_F(PlainPlay, TheEndOfInputEndsEveryGameAtEveryPrompt) {
    for (const std::string& game : bundled_games()) {
        for (const std::string input : {"", "1\n", "1\n1\n", "-1\n"}) {
            output_of({"play", game}, input);
            EXPECT_THAT(saves(), IsEmpty()) << game;
        }
    }
}

TEST_F(PlainPlay, CtrlCIsALeaveAndKeepsTheScore) {
    Process host{scratch.command({"play", "wtk", "--name", "Ann"})};
    host.await_output("MAKE A FIGHT CHOICE");
    ASSERT_EQ(kill(host.id(), SIGINT), 0);
    EXPECT_EQ(host.wait().status, 0);
    EXPECT_EQ(read_text(scratch.data().scores_file("wtk")), "Ann\t0\n");
}

TEST_F(PlainPlay, AClosedOutputPipeEndsTheRunQuietly) {
    Process host{scratch.command({"play", "erebor"})};
    host.await_output("Your move: ");
    host.close_output();
    host.send("5\n5\n");
    const Finished finished = host.wait();
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(finished.err, "");
}

TEST_F(PlainPlay, ASeedAndItsCommandsAlwaysGiveOneTranscript) {
    const auto transcript = [&](const std::string& seed) {
        return output_of({"play", "wtk", "--seed", seed}, "Ann\n1\n2\n3\n1\n2\n3\n1\n2\n3\n");
    };
    EXPECT_EQ(transcript("18446744073709551615"), transcript("18446744073709551615"));
    EXPECT_NE(transcript("1"), transcript("2"));
}

TEST_F(PlainPlay, ANameFromTheFlagIsNotAskedFor) {
    EXPECT_THAT(output_of({"play", "wtk"}), HasSubstr("ENTER YOUR NAME"));
    EXPECT_THAT(output_of({"play", "wtk", "--name", "Ann"}),
                testing::Not(HasSubstr("ENTER YOUR NAME")));
}

TEST_F(PlainPlay, NamesComeBackUnchanged) {
    std::string lines;
    for (const std::string name : {"O'Brien \"Bob\"", "../a/b\\c", "山田 太郎", "مريم",
                                   "'); DROP TABLE scores;--", "%s{}"}) {
        output_of({"play", "wtk", "--name", name});
        output_of({"play", "wtk"}, name + '\n');
        lines.append(name + "\t0\n").append(name + "\t0\n");
    }
    EXPECT_EQ(scratch.sql("SELECT player || char(9) || score FROM high_scores ORDER BY id"), lines);
    EXPECT_EQ(read_text(scratch.data().scores_file("wtk")), lines);
}

TEST_F(PlainPlay, ATypedNameThatIsRefusedIsAskedForAgain) {
    EXPECT_THAT(error_of(0, {"play", "wtk"}, "A\tB\n" + std::string(65, 'x') + "\nAnn\n"),
                AllOf(HasSubstr("tab"), HasSubstr("64")));
    EXPECT_EQ(scratch.sql("SELECT player FROM high_scores"), "Ann\n");
}

TEST_F(PlainPlay, ALinePastTheLimitIsRefusedAndTheRunIsKept) {
    EXPECT_THAT(error_of(1, {"play", "gridworld"}, first_steps + std::string((128 << 10) + 1, 'x')),
                AllOf(HasSubstr("Line 5"), HasSubstr("128 KiB")));
    EXPECT_THAT(output_of({"resume"}, last_steps), HasSubstr("YOU WIN!"));
}

TEST_F(PlainPlay, NoStoreNeedsNoWritableFolder) {
    write_text(scratch.data().root, "a file, where the folder would be");
    EXPECT_EQ(error_of(0, {"play", "gridworld", "--no-store"}, winning_walk), "");
}

TEST_F(PlainPlay, TheScoresFileCanBePutElsewhere) {
    output_of({"play", "gridworld", "--scores-file", "scores.txt"}, winning_walk);
    EXPECT_EQ(read_text(scratch / "scores.txt"), "tester\t11\n");
    EXPECT_FALSE(exists(scratch.data().scores_file("gridworld")));
}

TEST_F(PlainPlay, AFirstGameMakesTheFolderThatGamesAreDroppedInto) {
    output_of({"play", "gridworld"});
    EXPECT_TRUE(is_directory(scratch.data().plugins()));
}

TEST_F(PlainPlay, AScoresFileThatIsNotUnderstoodIsLeftAndTheScoreIsStoredOnce) {
    const Path file = scratch.data().scores_file("gridworld");
    write_text(file, "Dear diary,\nI found the gold.\n");
    EXPECT_THAT(error_of(1, {"play", "gridworld"}, winning_walk),
                AllOf(HasSubstr("rank 1"), HasSubstr(file), HasSubstr("line 1")));
    output_of({"scores"});
    EXPECT_EQ(read_text(file), "Dear diary,\nI found the gold.\n");
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM high_scores"), "1\n");
}

TEST_F(PlainPlay, AScoreThatCannotBeStoredIsShownAndStoredNextTime) {
    const std::string junk(4096, 'x');
    write_text(scratch.data().database(), junk);
    EXPECT_THAT(error_of(1, {"play", "gridworld"}, winning_walk),
                AllOf(HasSubstr("Score 11"), HasSubstr("scores.db"), HasSubstr("not stored")));
    EXPECT_EQ(read_text(scratch.data().database()), junk);
    EXPECT_FALSE(exists(scratch.data().scores_file("gridworld")));

    EXPECT_THAT(error_of(0, {"play", "erebor"}),
                AllOf(HasSubstr("waiting"), HasSubstr("scores.db")));

    remove(scratch.data().database());
    EXPECT_THAT(error_of(0, {"play", "erebor"}), HasSubstr("From an earlier game of GridWorld"));
    EXPECT_EQ(read_text(scratch.data().scores_file("gridworld")), "tester\t11\n");
    EXPECT_THAT(saves(), IsEmpty());
}

}  // namespace
}  // namespace test
