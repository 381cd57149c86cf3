// `play --record`, `replay` and `verify`.
#include "fixtures/fixtures.hpp"
#include "host_test.hpp"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Replays : public HostTest {};

TEST_F(Replays, PlainPrintsExactlyWhatTheRunPrinted) {
    const std::string input = "2\n3\n2\nfire\n2\nN\n\nup\n-1\nd\n2\nZoë\n3\n1\n";
    for (const std::string& game : bundled_games()) {
        for (Words words : {Words{}, Words{"--name", "Ann"}, Words{"--ui", "json"}}) {
            const std::string ui = words.empty() || words[0] != "--ui" ? "plain" : "json";
            words.insert(words.begin(), {"play", game, "--record", "run.jsonl", "--no-store"});
            const std::string played = output_of(words, input);
            EXPECT_EQ(output_of({"replay", "run.jsonl", "--ui", ui}), played) << game;
        }
    }
}

TEST_F(Replays, AStoredScoreIsReplayedByItsIdAndStoresNothing) {
    const std::string played = output_of({"play", "wtk"}, "Ann\n1\n2\n3\n");
    EXPECT_EQ(output_of({"replay", "1"}), played);
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM high_scores"), "1\n");
    EXPECT_THAT(error_of(1, {"replay", "2"}), HasSubstr("no score with the ID 2"));
}

TEST_F(Replays, ABadFileIsRefusedWithItsNameAndLine) {
    output_of({"play", "gridworld", "--record", "run.jsonl"}, winning_walk);
    const std::string sound = read_text(scratch / "run.jsonl");
    const std::string header = lines_of(sound).at(0) + '\n';
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"N\nW\n", "line 1"},
             {header + "{\"undo\":true}\n", "line 2"},
             {header + "{\"ticks\":20000000}\n", "line 2 does not fit"},
             {header + lines_of(sound).back() + '\n', "line 2 ends the run"},
             {replaced(sound, "\"options\":{}", R"("options":{"x":1})"), "options"}}) {
        write_text(scratch / "bad.jsonl", text);
        EXPECT_THAT(error_of(1, {"replay", "bad.jsonl"}),
                    AllOf(HasSubstr("bad.jsonl"), HasSubstr(cause)));
    }
    EXPECT_THAT(error_of(1, {"replay", "gone.jsonl"}), HasSubstr("gone.jsonl"));
}

TEST_F(Replays, RecordingNeverOverwritesAnotherKindOfFile) {
    write_text(scratch / "moves.txt", winning_walk);
    EXPECT_THAT(error_of(1, {"play", "gridworld", "--record", "moves.txt"}),
                HasSubstr("not a recording"));
    EXPECT_EQ(read_text(scratch / "moves.txt"), winning_walk);
}

TEST_F(Replays, ARunThatCannotStartLeavesTheEarlierRecording) {
    output_of({"play", "gridworld", "--record", "run.jsonl"}, winning_walk);
    const std::string earlier = read_text(scratch / "run.jsonl");
    Command command = scratch.command({"play", "wtk", "--record", "run.jsonl", "--ui", "window"});
    command.environment["GAMEHOST_FONT"] = scratch / "no font";
    command.environment["DISPLAY"] = "";
    command.environment["WAYLAND_DISPLAY"] = "";
    EXPECT_EQ(run(command).status, 1);
    EXPECT_EQ(read_text(scratch / "run.jsonl"), earlier);
}

TEST_F(Replays, UndosThatWouldTakeAgesAreRefusedAtOnce) {
    // This game has no copy(), so each undo starts over.
    drop_in_lamps(scratch);
    output_of({"play", "lamps", "--record", "run.jsonl"});
    std::string commands;
    std::string undos;
    for (int count = 0; count < 10'000; ++count) {
        commands += "{\"command\":\"x\"}\n";
        undos += "{\"undo\":true}\n{\"redo\":true}\n";
    }
    write_text(scratch / "run.jsonl",
               lines_of(read_text(scratch / "run.jsonl")).at(0) + '\n' + commands + undos);
    EXPECT_THAT(error_of(1, {"replay", "run.jsonl"}), HasSubstr("limit of 100000000 moves"));
}

class Verify : public HostTest {};

TEST_F(Verify, PlayedScoresAreVerifiedAndImportedOnesAreNotCheckable) {
    output_of({"play", "gridworld"}, winning_walk);
    output_of({"play", "snake"}, "up\n\n");
    write_text(scratch / "old.txt", "Bob\t3\n");
    output_of({"import", "wtk", "old.txt"});
    EXPECT_THAT(output_of({"verify"}),
                AllOf(HasSubstr("it was imported"),
                      HasSubstr("3 scores: 2 verified, 0 mismatched, 1 not checkable.")));
    EXPECT_THAT(output_of({"verify", "snake"}), HasSubstr("1 score: 1 verified"));
}

TEST_F(Verify, AnEditToAnyColumnIsCaught) {
    output_of({"play", "gridworld", "--seed", "1"}, winning_walk);
    const std::string sound = read_text(scratch.data().database());
    for (const auto& [edit, finding] : std::vector<std::pair<std::string, std::string>>{
             {"score = 3", "score is 3 in the table but 11 in the replay"},
             {"player = 'Eve'", "player is \"Eve\""},
             {"assisted = 0", "assisted is false"},
             {"variant = 'hard'", "variant is \"hard\""},
             {"outcome = 'lost'", "outcome is lost"},
             {"details = '{\"luck\":1}'", "details is {luck=1}"},
             {"details = 'junk'", "details is \"junk\""},
             {R"(details = '{"note":"x"}')", "note"},
             {"score = 11; UPDATE games SET score_order = 'high'", "score_order is high"},
             {"source = 'imported'", "source is imported"},
             {"played_at = '2001-01-01T00:00:00Z'", "played_at is 2001"}}) {
        write_text(scratch.data().database(), sound);
        scratch.sql("UPDATE scores SET " + edit);
        const Finished finished = scratch.gamehost({"verify"});
        EXPECT_EQ(finished.status, 1) << edit;
        EXPECT_THAT(finished.out, AllOf(HasSubstr("mismatched     #1"), HasSubstr(finding)));
    }
}

TEST_F(Verify, JsonHasAnObjectForEachScore) {
    output_of({"play", "gridworld"}, winning_walk);
    std::string listed = output_of({"verify", "--json"});
    std::erase_if(listed, [](char byte) { return byte == ' ' || byte == '\n'; });
    EXPECT_EQ(listed, R"([{"id":1,"game":"gridworld","player":"tester","score":11,)"
                      R"("verdict":"verified","reason":""}])");
}

TEST_F(Verify, AScoreOfOtherRulesIsNotCheckableAndNoFailure) {
    output_of({"play", "gridworld"}, winning_walk);
    scratch.sql(R"(UPDATE runs SET recording =
                   replace(recording, '"rules_version":1', '"rules_version":9'))");
    EXPECT_THAT(output_of({"verify"}),
                AllOf(HasSubstr("not checkable  #1"), HasSubstr("rules version 9")));
}

TEST_F(Verify, CheatsAChosenSeedAndNoClockMarkAScoreAssisted) {
    output_of({"play", "erebor"}, "2\n8\n");
    output_of({"play", "erebor"}, "2\n-1\ni\n8\n");
    output_of({"play", "erebor", "--seed", "1"}, "2\n8\n");
    output_of({"play", "snake"});
    EXPECT_EQ(scratch.sql("SELECT assisted FROM high_scores ORDER BY id"), "0\n1\n1\n1\n");
}

}  // namespace
}  // namespace test
