// Contests, as a teacher and a class use them.
#include "e2e/host_test.hpp"
#include "fixtures/fixtures.hpp"

#include <nlohmann/json.hpp>

namespace test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Contest : public HostTest {
protected:
    void make(Words words) const {
        words.insert(words.begin(), {"contest", "new", "cup"});
        output_of(std::move(words));
    }

    /// Ann starts GridWorld, and her host is killed halfway.
    void start_and_kill() const {
        Process host{scratch.command(as_ann)};
        host.send(first_steps);
        host.await_output(halfway);
        host.kill();
    }

    /// What verify says once the stored recordings have been edited.
    [[nodiscard]] std::string verdict_after(const std::string& from, const std::string& to) const {
        scratch.sql("UPDATE runs SET recording = replace(recording, '" + from + "', '" + to + "')");
        const Finished verified = scratch.gamehost({"verify"});
        EXPECT_EQ(verified.status, 1) << verified;
        return verified.out;
    }

    const Words as_ann{"play", "gridworld", "--contest", "cup", "--name", "Ann"};
    /// Moves of 2048, whose frames show its chance.
    const std::string slides = "left\nup\nright\ndown\nleft\nup\n";
};

TEST_F(Contest, EveryDataFolderPlaysTheSeedOfItsNameAndIsNotAssisted) {
    const std::string played =
        output_of({"play", "wtk", "--contest", "Week1"}, "Ann\n1\n2\n3\n1\n");
    EXPECT_EQ(played, output_of({"play", "wtk", "--seed", "12091346935717141742", "--no-store"},
                                "Ann\n1\n2\n3\n1\n"));
    EXPECT_EQ(scratch.sql("SELECT variant, player, assisted FROM high_scores"),
              "contest week1|Ann|0\n");
    EXPECT_EQ(scratch.sql("SELECT player FROM attempts"), "Ann\n");
    EXPECT_THAT(scratch.sql("SELECT recording FROM runs"), HasSubstr(R"("version":2,)"));
    EXPECT_THAT(read_text(scratch.data().scores_file("wtk")), HasSubstr("Ann\t"));
    EXPECT_THAT(output_of({"verify"}), HasSubstr("1 verified"));
    EXPECT_EQ(output_of({"replay", "1"}), played);
}

TEST_F(Contest, QuittingOrBeingKilledCostsAnAttemptAndResumingCostsNone) {
    make({"gridworld", "--attempts", "2"});
    EXPECT_THAT(error_of(0, as_ann, "Q\n"), HasSubstr("attempt 1 of 2 for Ann"));
    start_and_kill();
    EXPECT_THAT(error_of(1, as_ann, winning_walk), HasSubstr("Ann has no attempt left"));
    EXPECT_THAT(output_of({"saves"}), HasSubstr("gridworld (contest cup)"));
    EXPECT_THAT(error_of(0, {"resume"}, last_steps),
                AllOf(HasSubstr("attempt 2 of 2"), HasSubstr("Score 11 (contest cup) for Ann")));

    output_of({"play", "gridworld", "--contest", "cup", "--name", "Bob"}, winning_walk);
    EXPECT_THAT(output_of({"scores", "--contest", "cup", "--standings", "--csv"}),
                ContainsRegex("played_at,attempts\n.*,1,Ann,11,.*,2\n.*,2,Bob,11,.*,1\n"));
}

TEST_F(Contest, HostsThatStartTogetherGetNoMoreAttemptsThanThereAre) {
    make({"gridworld", "--attempts", "2"});
    std::vector<std::unique_ptr<Process>> hosts(6);
    for (auto& host : hosts) {
        host = std::make_unique<Process>(scratch.command(as_ann));
    }
    int shown = 0;
    for (auto& host : hosts) {
        shown += host->finish().out.empty() ? 0 : 1;
    }
    EXPECT_EQ(shown, 2);
}

TEST_F(Contest, AScoreAfterTheDeadlineIsRefusedWithBothTimesAndSoIsALateStart) {
    make({"gridworld", "--until", "2999-01-01"});
    start_and_kill();
    output_of({"contest", "remove", "cup"});
    make({"gridworld", "--until", "2020-03-01T12:00-05:00"});
    EXPECT_THAT(error_of(1, {"resume"}, last_steps),
                ContainsRegex("Score 11 .* was refused. It ended at 2[-0-9T:]+Z, after the "
                              "contest's deadline of 2020-03-01T17:00:00Z"));
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM scores"), "0\n");
    EXPECT_THAT(saves(), IsEmpty());
    EXPECT_THAT(error_of(1, as_ann),
                ContainsRegex("deadline was 2020-03-01T17:00:00Z, and it is now 2"));
}

TEST_F(Contest, ARunWithACheatIsAnAttemptAndGetsNoScore) {
    const Words play{"play", "erebor", "--contest", "cup", "--name", "Ann"};
    EXPECT_THAT(error_of(1, play, "-1\ni\n2\n8\n"), HasSubstr("refused. It had help (a cheat)"));
    output_of(play, "2\n8\n");
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM scores"), "1\n");
    EXPECT_EQ(scratch.sql("SELECT assisted, attempts FROM standings"), "0|2\n");
}

TEST_F(Contest, ItsMakerIsToldWhatThePlayersChoose) {
    EXPECT_THAT(error_of(0, {"contest", "new", "a", "four"}),
                HasSubstr("chooses the computer's strength, so its scores may be ranked in"));
    EXPECT_THAT(error_of(0, {"contest", "new", "b", "asteroids", "--set", "x=3"}),
                HasSubstr("chooses the option y and the option g, so"));
    EXPECT_THAT(error_of(0, {"contest", "new", "c", "sokoban"}), Not(HasSubstr("chooses")));
}

TEST_F(Contest, ItsRulesSupplyItsOptionsAndFilesAndAllowNoOthers) {
    drop_in_lamps(scratch);
    write_text(scratch / "pack", ".\n*.\n");
    EXPECT_THAT(
        error_of(0, {"contest", "new", "cup", "lamps", "--set", "pack=pack", "--set", "level=2"}),
        HasSubstr("gamehost play lamps --contest cup --set pack=pack --set level=2\n"));
    write_text(scratch / "pack", ".\n.*\n");
    output_of({"play", "lamps", "--contest", "cup"}, "light 2\n");
    output_of({"play", "lamps", "--contest", "cup", "--set", "level=2"}, "light 2\n");
    EXPECT_EQ(scratch.sql("SELECT DISTINCT variant FROM high_scores"), "contest cup; *.\n");
    EXPECT_THAT(error_of(2, {"play", "lamps", "--contest", "cup", "--set", "level=1"}),
                HasSubstr("level must be 2"));
    EXPECT_THAT(error_of(2, {"play", "lamps", "--contest", "cup", "--set", "pack=pack"}),
                HasSubstr("the file for the option pack is not the contest's"));
    EXPECT_THAT(output_of({"verify"}), HasSubstr("2 verified"));
    EXPECT_THAT(verdict_after(R"("level":2)", R"("level":1)"), HasSubstr("mismatched"));
}

TEST_F(Contest, ARunThatCouldNotCountIsRefusedAndCostsNoAttempt) {
    make({"gridworld", "--attempts", "1"});
    const auto with = [&](const Words& more) {
        Words words = as_ann;
        words.insert(words.end(), more.begin(), more.end());
        return words;
    };
    EXPECT_THAT(error_of(2, with({"--no-store"})), HasSubstr("must be stored"));
    EXPECT_THAT(error_of(2, with({"--watch"})), HasSubstr("must be stored"));
    EXPECT_THAT(error_of(2, with({"--seed", "1"})), HasSubstr("cannot be used together"));
    EXPECT_THAT(error_of(2, with({"--daily"})), HasSubstr("cannot be used together"));
    error_of(1, with({"--record", "no/such/folder"}));
    EXPECT_THAT(error_of(2, {"play", "erebor", "--contest", "cup"}), HasSubstr("is for gridworld"));
    EXPECT_THAT(error_of(2, {"play", "snake", "--daily"}), HasSubstr("against the clock"));
    EXPECT_THAT(error_of(2, {"play", "wtk", "--contest", "a b"}), HasSubstr("cannot be the name"));
    write_text(scratch / "copy.so", read_text(built().games() / "gridworld.so") + "x");
    EXPECT_THAT(error_of(2, {"play", "./copy.so", "--contest", "cup"}),
                HasSubstr("cannot enter a contest"));
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM attempts"), "0\n");
    output_of({"play", "gridworld", "--contest", "other", "--no-store"});
}

TEST_F(Contest, VerifyChecksTheSeedTheOptionsTheHelpTheDeadlineAndTheAttempts) {
    output_of(as_ann, winning_walk);
    output_of(as_ann, winning_walk);
    output_of({"play", "wtk", "--contest", "duel", "--name", "Ann", "--set", "player_health=9"});
    EXPECT_THAT(output_of({"verify"}), HasSubstr("3 verified"));

    make({"gridworld", "--attempts", "1"});
    output_of({"contest", "new", "duel", "wtk"});
    EXPECT_THAT(scratch.gamehost({"verify"}).out,
                AllOf(HasSubstr("#2 gridworld, 11 by Ann: it was attempt 2"),
                      HasSubstr("the option player_health must be"), HasSubstr("1 verified")));
    EXPECT_THAT(verdict_after(R"({"end")", "{\"assist\":\"hint\"}\n{\"end\""),
                HasSubstr("it had help (hint)"));
    scratch.sql("UPDATE contests SET deadline = '2020-01-01T00:00:00Z'");
    EXPECT_THAT(scratch.gamehost({"verify"}).out, HasSubstr("after the contest's deadline"));
    EXPECT_THAT(verdict_after(R"("seed":")", R"("seed":"1","was":")"),
                HasSubstr("its seed is not that of the contest cup"));
}

TEST_F(Contest, ASecretSeedIsInNoRecordingAndItsRunsAreShownOnlyOnceItIsOver) {
    const Words play{"play", "2048", "--contest", "cup", "--record", "run.jsonl"};
    const std::string by_name =
        output_of({"play", "2048", "--contest", "cup", "--no-store"}, slides);
    make({"2048", "--secret"});
    const std::string secret = output_of(play, slides);
    EXPECT_NE(secret, by_name);

    Process host{scratch.command({"play", "2048", "--contest", "cup"})};
    host.await_error("attempt 2");
    host.kill();
    for (const std::string& recording : {read_text(saves().at(0)), read_text(scratch / "run.jsonl"),
                                         scratch.sql("SELECT recording FROM runs")}) {
        EXPECT_THAT(recording, HasSubstr(R"("seed":"secret")"));
    }
    for (const std::string& word :
         {saves().at(0).string(), std::string{"run.jsonl"}, std::string{"1"}}) {
        EXPECT_THAT(error_of(1, {"replay", word}), HasSubstr("not shown until"));
    }
    EXPECT_THAT(output_of({"saves"}), Not(HasSubstr("cannot be resumed")));
    EXPECT_EQ(output_of({"resume"}, slides), secret);
    EXPECT_THAT(output_of({"verify"}), HasSubstr("2 verified"));

    output_of({"contest", "remove", "cup"});
    EXPECT_EQ(output_of({"replay", "1"}), secret);
    EXPECT_THAT(output_of({"verify"}), HasSubstr("2 verified"));
    make({"2048", "--secret", "--until", "2020-01-01"});
    EXPECT_EQ(output_of({"replay", "run.jsonl"}), secret);
    EXPECT_THAT(error_of(1, {"replay", "run.jsonl", "--data-dir", "elsewhere"}),
                HasSubstr("this data folder does not have it"));
}

TEST_F(Contest, ANameThatWasPlayedOpenlyCannotBecomeSecret) {
    output_of(as_ann, winning_walk);
    EXPECT_THAT(error_of(1, {"contest", "new", "cup", "gridworld", "--secret"}),
                HasSubstr("Choose another name"));
    EXPECT_EQ(output_of({"contest", "list", "--json"}), "[]\n");
}

TEST_F(Contest, RulesAreListedAndBadOnesAreRefused) {
    make({"asteroids", "--set", "x=3", "--attempts", "3", "--until", "2999-03-01"});
    EXPECT_EQ(nlohmann::json::parse(output_of({"contest", "list", "--json"})),
              nlohmann::json::parse(R"([{"name":"cup", "game":"asteroids", "options":{"x":3},
                  "files":[], "attempts":3, "until":"2999-03-01T23:59:59Z", "secret":false,
                  "open":true}])"));
    EXPECT_THAT(output_of({"contest", "list"}), ContainsRegex("cup +asteroids +3 .* open .*x=3"));
    EXPECT_THAT(error_of(1, {"contest", "new", "cup", "wtk"}), HasSubstr("already has rules"));
    EXPECT_THAT(error_of(1, {"contest", "remove", "cap"}), HasSubstr("no contest cap"));
    error_of(2, {"contest", "new", "b", "wtk", "--until", "2026-02-30"});
    error_of(2, {"contest", "new", "b", "wtk", "--attempts", "0"});
    error_of(2, {"contest", "new", "b", "wtk", "--set", "nothing=1"});
    EXPECT_THAT(error_of(2, {"contest"}), HasSubstr("contest new, contest list or contest remove"));
    EXPECT_THAT(error_of(0, {"play", "wtk", "--contest", "cupp"}), HasSubstr("Did you mean"));
}

TEST_F(Contest, ThePlainMenuOffersOnlyThoseThatAreOpen) {
    output_of({"contest", "new", "past", "gridworld", "--until", "2020-01-01"});
    EXPECT_THAT(output_of({}), Not(HasSubstr("CONTESTS")));
    make({"gridworld", "--attempts", "2", "--until", "2999-01-01"});
    EXPECT_THAT(output_of({}, "contests\ncup\n" + winning_walk + "contests\n"),
                AllOf(HasSubstr("2 of 2 attempts left"), HasSubstr("1 of 2 attempts left"),
                      Not(HasSubstr("past"))));
    EXPECT_EQ(scratch.sql("SELECT variant FROM high_scores"), "contest cup\n");
}

TEST_F(Contest, TheDailyGamesOfOtherDaysAreListedOnlyWhenAskedFor) {
    output_of({"play", "gridworld", "--contest", "2020-03-01", "--name", "Old"}, winning_walk);
    const Finished hidden = scratch.gamehost({"scores", "gridworld"});
    EXPECT_THAT(hidden.out, Not(HasSubstr("Old")));
    EXPECT_THAT(hidden.err, HasSubstr("scores --contest 2020-03-01"));
    EXPECT_THAT(output_of({"scores", "--contest", "2020-03-01"}), HasSubstr("Old"));

    const auto today = [&] { return scratch.sql("SELECT date('now')"); };
    const std::string before = today();
    output_of({"play", "gridworld", "--daily", "--name", "New"}, winning_walk);
    const std::string listed = output_of({"scores"});
    const std::string daily = output_of({"scores", "gridworld", "--daily"});
    if (today() == before) {
        EXPECT_THAT(listed, AllOf(HasSubstr("New"), Not(HasSubstr("Old"))));
        EXPECT_THAT(daily, HasSubstr("GridWorld (contest " + before.substr(0, 10) + ")"));
    }
}

}  // namespace
}  // namespace test
