// `merge`: what arrives, and that it arrives once.
#include "e2e/merge_test.hpp"

#include "e2e/tally/tally_test.hpp"
#include "fixtures/fixtures.hpp"

#include <thread>

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Merge : public MergeTest {};

TEST_F(Merge, AScoreArrivesWithItsNameDateAndRecordingAndTheSourceIsUntouched) {
    win(laptop, "Ann");
    win(laptop, "Bob", {"--seed", "1"});
    const std::string before = read_text(source);
    EXPECT_EQ(merge({source}), source + ": 2 added, 0 already here, 0 left out.\n");

    const std::string everything = "SELECT * FROM high_scores JOIN runs ON score_id = id";
    EXPECT_EQ(scratch.sql(everything), laptop.sql(everything));
    EXPECT_EQ(text_of(), "Ann\t11\nBob\t11\n");
    EXPECT_EQ(read_text(source), before);
    expect_all_verify();
}

TEST_F(Merge, ARunArrivesOnceByEveryRouteAndUnderEveryName) {
    win(laptop, "Ann", {"--record", handed_in});
    const Scratch third;
    third.gamehost({"merge", handed_in});
    EXPECT_THAT(merge({source, source, handed_in, database_of(third), database_of(scratch)}),
                HasSubstr("In all: 1 added, 4 already here, 0 left out.\n"));

    laptop.gamehost({"player", "rename", "Ann", "Annie"});
    EXPECT_THAT(merge({source}), HasSubstr("Already here under the name \"Ann\": 1 score."));
    output_of({"player", "rename", "Ann", "Ann Lee"});
    EXPECT_THAT(merge({source, handed_in, database_of(third)}),
                HasSubstr("In all: 0 added, 3 already here"));
    EXPECT_EQ(players(), "Ann Lee\n");
    EXPECT_EQ(text_of(), "Ann Lee\t11\n");
}

TEST_F(Merge, AnotherPlayingWithTheSameIdIsNamed) {
    win(laptop, "Ann", {"--record", handed_in});
    write_text(handed_in, replaced(read_text(handed_in), R"({"command":"W"})",
                                   "{\"command\":\"?\"}\n{\"command\":\"W\"}"));
    EXPECT_THAT(merge({source, handed_in}, 1),
                HasSubstr("another playing of the same run is here, as #1 by Ann"));
    EXPECT_EQ(players(), "Ann\n");
}

TEST_F(Merge, ARowThatDoesNotFollowFromItsRecordingIsNamedAndLeftOut) {
    for (const std::string name : {"Ann", "Bob", "Cy", "Dee", "Eve"}) {
        win(laptop, name);
    }
    laptop.sql(R"(
        UPDATE scores SET score = 5 WHERE id = 2;
        UPDATE scores SET player = 'Mal' || char(27) WHERE id = 3;
        DELETE FROM runs WHERE score_id = 4;
        UPDATE runs SET run_id = 'another' WHERE score_id = 5;
        UPDATE games SET score_order = 'high', title = 'Mine')");
    EXPECT_THAT(merge({source}, 1),
                AllOf(HasSubstr("1 added, 0 already here, 4 left out."),
                      HasSubstr("#2 gridworld, 5 by Bob: score is 5 in the table but 11"),
                      HasSubstr("#3 gridworld"), Not(HasSubstr("\x1b")),
                      HasSubstr("by Dee: it is marked as played, but has no recording"),
                      HasSubstr("by Eve: run is another")));
    EXPECT_EQ(players(), "Ann\n");
    EXPECT_EQ(scratch.sql("SELECT title, score_order FROM games"), "GridWorld|low\n");

    laptop.sql("UPDATE scores SET score = 1 WHERE id = 1");
    EXPECT_THAT(merge({source}, 1), HasSubstr("#1 gridworld, 1 by Ann: score is 1"));
}

TEST_F(Merge, WhatCannotBeReplayedIsCountedByCauseAndWhatIsHereIsNotReplayed) {
    install_tally(laptop, 40);
    laptop.gamehost({"play", "tally"}, "a\nb\nc\n");
    laptop.sql("INSERT INTO scores (game, player, score) VALUES ('wtk', 'A', 1), ('wtk', 'B', 2)");
    EXPECT_THAT(merge({source}), AllOf(HasSubstr("Left out 2 scores, each because it was imported"),
                                       HasSubstr("Left out 1 score: it needs the game tally")));
    install_tally(scratch, 40);
    EXPECT_THAT(merge({source}), HasSubstr("1 added"));
    std::filesystem::remove_all(scratch.data().plugins());
    EXPECT_THAT(merge({source}), HasSubstr("0 added, 1 already here, 2 left out."));
}

TEST_F(Merge, ARecordingGetsTheScoreThatItEarnsHoweverItWasSaved) {
    win(laptop, "Ann", {"--record", handed_in, "--no-store"});
    const std::string honest = read_text(handed_in);
    write_text(handed_in,
               "\uFEFF" + replaced(replaced(honest, "\"score\":11", "\"score\":2"), "\n", "\r\n"));
    EXPECT_THAT(merge({handed_in}), AllOf(HasSubstr("1 added"), HasSubstr("It earns 11: ")));
    EXPECT_EQ(scratch.sql("SELECT score, recording FROM scores, runs"), "11|" + honest + "\n");

    write_text(handed_in, honest.substr(0, honest.find("{\"end\"")));
    EXPECT_THAT(merge({handed_in}, 1), HasSubstr("Left out: the run is not finished."));
}

TEST_F(Merge, TheComputersMovesAreWorkedOutAgain) {
    drop_in_pile(laptop);
    drop_in_pile(scratch);
    laptop.gamehost({"play", "pile", "--record", handed_in}, "1\n1\n1\n");
    // The same stones are taken, but one at a time.
    write_text(scratch / "forged",
               replaced(read_text(handed_in), R"({"reply":"3"})",
                        "{\"reply\":\"1\"}\n{\"command\":\"1\"}\n{\"reply\":\"1\"}"));
    EXPECT_THAT(merge({"forged"}, 1),
                AllOf(HasSubstr("1 left out"), HasSubstr("the computer plays")));
    EXPECT_THAT(merge({handed_in}), HasSubstr("1 added"));
    EXPECT_EQ(scratch.sql("SELECT variant FROM scores"), "medium\n");
}

TEST_F(Merge, ADatabaseOfTheFirstSchemaIsReadAndNotMigrated) {
    const Scratch played;
    win(played, "Ann");
    write_text(source, "");
    laptop.sql("BEGIN;" + read_text(source_folder() / "db/migrations/001_scores.sql") +
               "PRAGMA user_version = 1; COMMIT; ATTACH '" + database_of(played) + R"(' AS new;
               INSERT INTO scores SELECT * FROM new.scores;
               INSERT INTO runs SELECT score_id, run_id,
                   substr(recording, 1, instr(recording, ',"result"') - 1) || '}' || char(10)
               FROM new.runs)");
    const std::string before = read_text(source);
    EXPECT_THAT(merge({source, database_of(played)}), HasSubstr("In all: 1 added, 1 already here"));
    EXPECT_EQ(read_text(source), before);
    expect_all_verify();
}

TEST_F(Merge, TheBestLayoutFollowsAndLinesThatMissedTheirFileArriveNextTime) {
    laptop.gamehost({"play", "erebor", "--seed", "1"},
                    commands_for("222222222222221333774776698888888888888"));
    win(laptop, "Ann");
    std::filesystem::create_directories(scratch.data().scores_file("gridworld"));
    EXPECT_THAT(error_of(1, {"merge", source}), HasSubstr("scores.txt was not updated"));
    EXPECT_EQ(text_of("erebor"), read_text(laptop.data().scores_file("erebor")));

    std::filesystem::remove(scratch.data().scores_file("gridworld"));
    EXPECT_THAT(merge({source}), HasSubstr("0 added, 2 already here"));
    EXPECT_EQ(text_of(), "Ann\t11\n");
}

TEST_F(Merge, OneThatIsKilledCanBeRunAgain) {
    win(laptop, "Ann", {"--record", handed_in});
    const std::string recording = read_text(handed_in);
    const std::string run_id = lines_of(laptop.sql("SELECT run_id FROM runs")).at(0);
    Words words{"merge"};
    std::string lines;
    for (int number = 10; number < 30; ++number) {
        const std::string name = "p" + std::to_string(number);
        write_text(scratch / name, replaced(replaced(recording, run_id, name), "Ann", name));
        words.push_back(name);
        lines += name + "\t11\n";
    }
    for (int round = 0; round < 5; ++round) {
        Process host{scratch.command(words)};
        host.await_output("p" + std::to_string(10 + 4 * round) + ":");
        std::this_thread::sleep_for(std::chrono::milliseconds{3 * round});
        host.kill();
    }
    output_of(words);
    EXPECT_EQ(players(), replaced(lines, "\t11", ""));
    EXPECT_EQ(text_of(), lines);
}

}  // namespace
}  // namespace test
