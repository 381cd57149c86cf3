// Runs of a game that has two seats. Its pile has 10 stones unless a test says otherwise.
#include "pile_session.hpp"
#include "session/replay.hpp"
#include "session/resume.hpp"
#include "session/scoring.hpp"
#include "session/verifier.hpp"

namespace test {
namespace {

using host::session::Verdict;
using testing::HasSubstr;

class Seats : public PileSession {
protected:
    /// Leaves a multiple of four each time, and stores the score.
    host::session::Result win(host::session::OpponentChoice opponent = {}) {
        LiveRun run = begin_pile({}, opponent);
        while (!run.run().is_over()) {
            play(run, {std::to_string(score_of(run) % 4)});
        }
        return store_score(session, run);
    }

    Verdict verdict() {
        return host::session::Verifier{session}.check(
            host::scores::Store{session.data}.find(1).value_or(host::scores::Stored{}));
    }

    void forge(const std::string& from, const std::string& to) {
        scratch.sql(
            fmt::format("UPDATE runs SET recording = replace(recording, '{}', '{}')", from, to));
    }

    /// Stores a lost game of 5 stones: the player takes 2, and the computer the other 3.
    void lose() {
        LiveRun run = begin_pile({"stones=5"});
        play(run, {"2"});
        ASSERT_EQ(store_score(session, run).score.outcome, host::Outcome::lost);
        ASSERT_EQ(verdict().kind, Verdict::Kind::verified);
    }
};

TEST_F(Seats, TheComputerRepliesAndItsMoveIsRecordedInVersionTwo) {
    LiveRun run = begin_pile();
    run.answer("1");
    EXPECT_EQ(run.turn(), LiveRun::Turn::computer);
    EXPECT_EQ(run.answer("1").refusal, "It is the computer's turn.");
    EXPECT_TRUE(run.await_computer(patience).view);
    EXPECT_EQ(run.turn(), LiveRun::Turn::player);
    const std::string lines = to_lines(run.run().recording());
    EXPECT_THAT(lines, HasSubstr(R"("version":2,)"));
    EXPECT_THAT(lines, HasSubstr(R"("opponent":"computer","strength":"medium","search_version":)"));
    EXPECT_THAT(lines, testing::EndsWith("{\"command\":\"1\"}\n{\"reply\":\"1\"}\n"));
    EXPECT_EQ(to_lines(host::recording::parse_recording(lines)), lines);
}

TEST_F(Seats, AWinIsRankedUnderItsStrengthAndVerifies) {
    const host::session::Result result = win({.strength = Strength::easy});
    EXPECT_EQ(result.score.outcome, host::Outcome::won);
    EXPECT_EQ(scratch.sql("SELECT variant, assisted FROM high_scores"), "easy|0\n");
    EXPECT_EQ(verdict().kind, Verdict::Kind::verified) << verdict().reason;
}

TEST_F(Seats, TwoHumansTakeTurnsUndoOneMoveAtATimeAndAreNotRanked) {
    LiveRun run = begin_pile({}, {Against::human});
    play(run, {"3"});
    EXPECT_EQ(run.turn(), LiveRun::Turn::player);
    EXPECT_EQ(run.run().step().turn, host::Seat::second);
    play(run, {"2"});
    undo(run);
    EXPECT_EQ(score_of(run), 7);
    play(run, {"3", "1", "1", "2"});
    ASSERT_EQ(run.run().step().score.outcome, host::Outcome::won);
    EXPECT_FALSE(store_score(session, run).receipt);
}

TEST_F(Seats, UndoTakesBackAMoveWithItsReplyAndRedoPutsBothBack) {
    LiveRun run = begin_pile();
    play(run, {"1", "1"});
    ASSERT_EQ(score_of(run), 4);
    undo(run);
    EXPECT_EQ(score_of(run), 8);
    EXPECT_EQ(run.turn(), LiveRun::Turn::player);
    redo(run);
    EXPECT_EQ(score_of(run), 4);
}

TEST_F(Seats, AComputerThatMovesFirstCannotBeUndone) {
    LiveRun run = begin({.game = "four",
                         .assignments = {"first=opponent"},
                         .opponent = {.strength = Strength::easy}});
    ASSERT_EQ(run.turn(), LiveRun::Turn::computer);
    run.await_computer(patience);
    EXPECT_EQ(run.turn(), LiveRun::Turn::player);
    EXPECT_FALSE(run.run().can_undo());
}

TEST_F(Seats, NoCallWaitsForALongSearchAndThePlayerMayUndoOrLeaveDuringIt) {
    LiveRun run = begin_pile({"stones=900", "quirk=search-is-slow"}, {.strength = Strength::hard});
    run.answer("1");
    EXPECT_FALSE(run.await_computer().view);
    undo(run);
    EXPECT_EQ(score_of(run), 900);
    run.answer("2");
    EXPECT_FALSE(run.await_computer().view);
    run.leave();
    EXPECT_EQ(run.run().step().score.outcome, host::Outcome::quit);
}

TEST_F(Seats, ResumeAndReplayNeedNoSearch) {
    {
        LiveRun run = begin_pile({}, {.strength = Strength::easy});
        play(run, {"1"});
    }
    const host::recording::SaveFile save = host::recording::list_saves(session.data.saves()).at(0);
    write_text(save.path, replaced(read_text(save.path), R"("quirk":0)", R"("quirk":3)"));
    const LiveRun resumed = resume_save(session, save);
    EXPECT_EQ(resumed.turn(), LiveRun::Turn::player);
    EXPECT_EQ(host::session::plan_like(resumed.run().recording().header).opponent.strength,
              Strength::easy);

    host::session::Replay replay{resumed.run().runner().fresh(), resumed.run().history()};
    replay.step();
    replay.step();
    EXPECT_EQ(replay.view().cause, host::session::Cause::reply);
    EXPECT_EQ(replay.run().step(), resumed.run().step());
}

TEST_F(Seats, AFaultInTheSearchIsNamedAndTheSaveStandsBeforeIt) {
    {
        LiveRun run = begin_pile({"quirk=search-aborts"});
        EXPECT_THAT(
            [&] { play(run, {"1"}); },
            testing::ThrowsMessage<host::session::RunFault>(testing::AllOf(
                HasSubstr("could not choose its move"), HasSubstr("pile"), HasSubstr("copy"))));
    }
    EXPECT_EQ(
        score_of(resume_save(session, host::recording::list_saves(session.data.saves()).at(0))),
        10);
}

TEST_F(Seats, AGameThatNeverGivesTheTurnBackIsStoppedAtTheLimit) {
    LiveRun start = begin_pile({"stones=5000", "quirk=keeps-turn"});
    start.answer("1");
    host::recording::Recording recording = start.run().recording();
    for (int reply = 0; reply < 999; ++reply) {
        recording.add({host::recording::RecordedEvent::Kind::reply, "1"});
    }
    LiveRun run{{}, {}, {start.run().runner().fresh(), recording}, false};
    EXPECT_TRUE(run.await_computer(patience).view);
    EXPECT_THAT([&] { run.await_computer(); }, testing::ThrowsMessage<host::session::RunFault>(
                                                   HasSubstr("more than 1000 moves in a row")));
}

TEST_F(Seats, VerifyCatchesAMoveThatWasMadeForTheComputer) {
    lose();
    forge(R"({"reply":"3"})", "{\"reply\":\"2\"}\n{\"command\":\"1\"}");
    forge(R"("outcome":"lost")", R"("outcome":"won")");
    scratch.sql("UPDATE scores SET outcome = 'won'");
    EXPECT_EQ(verdict().kind, Verdict::Kind::mismatched);
    EXPECT_THAT(verdict().reason, HasSubstr(R"(plays "2", but it would have played "3")"));
}

TEST_F(Seats, VerifyCatchesAReplyThatIsPassedOffAsThePlayersMove) {
    lose();
    forge(R"("reply")", R"("command")");
    EXPECT_EQ(verdict().kind, Verdict::Kind::mismatched);
    EXPECT_THAT(verdict().reason,
                HasSubstr("line 3 is a move by the player, in the other seat's turn"));
}

TEST_F(Seats, VerifyCatchesARecordingThatHasLostItsOpponent) {
    lose();
    forge(R"("opponent")", R"("unknown")");
    EXPECT_THAT(verdict().reason, HasSubstr("line 3 is a reply, but the header names no opponent"));
    forge(R"("reply")", R"("command")");
    EXPECT_THAT(verdict().reason, HasSubstr("does not end with a score for the table"));
}

TEST_F(Seats, UnderAnotherSearchVersionAScoreIsNotCheckable) {
    lose();
    forge(R"("search_version":)", R"("search_version":9)");
    EXPECT_EQ(verdict().kind, Verdict::Kind::not_checkable);
    EXPECT_THAT(verdict().reason, HasSubstr("search version 9"));
}

TEST_F(Seats, AChoiceThatMakesNoSenseIsRefused) {
    const auto refusal = [](const char* words) {
        return testing::ThrowsMessage<host::UsageError>(HasSubstr(words));
    };
    EXPECT_THAT([&] { begin({.game = "gridworld", .opponent = {Against::human}}); },
                refusal("has one seat"));
    EXPECT_THAT(
        [&] {
            begin_pile({}, {Against::human, Strength::hard});
        },
        refusal("Only the computer"));
    EXPECT_THAT([&] { begin({.game = "pile", .contest = "cup", .opponent = {Against::human}}); },
                refusal("cannot enter a contest"));

    host::About secretive = session.catalog.find("pile").about;
    secretive.hides_nothing = false;
    EXPECT_EQ(host::session::opponent_for(secretive, {}), host::session::Opponent{Against::human});
    EXPECT_THAT([&] { host::session::opponent_for(secretive, {Against::computer}); },
                refusal("cannot play pile"));
}

}  // namespace
}  // namespace test
