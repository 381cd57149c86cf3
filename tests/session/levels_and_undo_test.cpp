// What the application does with a game's levels, and with its rule for undo.
#include "fixtures/fixtures.hpp"
#include "session/levels.hpp"
#include "session/resume.hpp"
#include "session/scoring.hpp"
#include "session/verifier.hpp"

#include <gmock/gmock.h>

namespace test {
namespace {

using host::session::LiveRun;
using host::session::Plan;
using testing::HasSubstr;

class LampsSession : public testing::Test {
protected:
    void SetUp() override { drop_in_lamps(scratch); }

    LiveRun play(const Plan& plan, const std::vector<std::string>& commands) {
        LiveRun run = start_run(session, plan);
        run.begin(host::runner::Timer::absent);
        for (const std::string& command : commands) {
            run.answer(command);
        }
        return run;
    }

    static void undo(LiveRun& run) {
        for (run.undo(); run.turn() == LiveRun::Turn::rewind;) {
            run.continue_rewind();
        }
    }

    host::session::Verdict verdict_on_first_score() {
        return host::session::Verifier{session}.check(
            host::scores::Store{session.data}.find(1).value_or(host::scores::Stored{}));
    }

    Scratch scratch;
    host::session::Session session{
        scratch.data(), {{{scratch.data().plugins()}}, {built().runner()}, std::nullopt}};
    const Plan second_level{.game = "lamps", .assignments = {"level=2"}};
};

TEST_F(LampsSession, AWinOffersTheNextLevelThatCanBePlayedWithTheSameFile) {
    write_text(scratch / "pack", ".\n*\n*.\n");
    LiveRun first = play({.game = "lamps",
                          .assignments = {"pack=" + host::to_text(scratch / "pack")},
                          .name = "Ann"},
                         {"light 1"});
    first.close();
    remove(scratch / "pack");
    const Plan next = plan_for_next_level(first).value_or(Plan{});
    EXPECT_EQ(next.name, "Ann");
    const LiveRun last = play(next, {"light 2"});
    EXPECT_EQ(last.run().step().score.variant, "*.");
    EXPECT_EQ(last.run().step().score.outcome, host::Outcome::won);
    EXPECT_FALSE(plan_for_next_level(last));
}

TEST_F(LampsSession, OnlyAWinOffersTheNextLevel) {
    EXPECT_FALSE(plan_for_next_level(play(second_level, {"light 1"})));
    EXPECT_FALSE(plan_for_next_level(play(second_level, {"draw"})));
}

TEST_F(LampsSession, AFreeUndoIsNoHelpAndMakesTheRecordingVersionTwo) {
    Plan plan = second_level;
    plan.record_file = scratch / "run.jsonl";
    LiveRun run = play(plan, {"light 1"});
    EXPECT_THAT(read_text(scratch / "run.jsonl"), HasSubstr(R"("version":1,)"));
    undo(run);
    EXPECT_EQ(run.run().step().score.value, 0);
    EXPECT_THAT(read_text(scratch / "run.jsonl"), HasSubstr(R"("version":2,)"));

    run.answer("light 2");
    run.answer("light 1");
    EXPECT_EQ(read_text(scratch / "run.jsonl"), to_lines(run.run().recording()));
    EXPECT_FALSE(store_score(session, run).assisted);
    EXPECT_EQ(verdict_on_first_score().kind, host::session::Verdict::Kind::verified);
}

TEST_F(LampsSession, AContestAllowsAFreeUndoButNoHintAndNoNextLevel) {
    LiveRun run =
        play({.game = "lamps", .assignments = {"level=2"}, .contest = "cup"}, {"light 1"});
    EXPECT_FALSE(run.run().allows_hints());
    undo(run);
    EXPECT_EQ(run.run().step().score.value, 0);
    run.answer("light 1");
    run.answer("light 2");
    EXPECT_FALSE(plan_for_next_level(run));
    EXPECT_TRUE(store_score(session, run).receipt);
    EXPECT_EQ(verdict_on_first_score().kind, host::session::Verdict::Kind::verified);
}

TEST_F(LampsSession, AContestHasNoUndoThatWouldBeHelp) {
    const std::string game = host::to_text(built().games() / "gridworld.so");
    EXPECT_TRUE(play({.game = game}, {"N"}).run().can_undo());
    EXPECT_FALSE(play({.game = game, .contest = "cup"}, {"N"}).run().can_undo());
}

TEST_F(LampsSession, AForbiddenUndoIsNotOfferedAndDoesNothing) {
    drop_in_lamps(scratch, "forbids undo");
    LiveRun run = play(second_level, {"light 1"});
    EXPECT_FALSE(run.run().view({}).can_undo);
    undo(run);
    EXPECT_EQ(run.run().step().score.value, 1);
}

TEST_F(LampsSession, ARecordingCannotMakeUndoFreeWhereItsGameDoesNot) {
    drop_in_lamps(scratch, "forbids undo");
    LiveRun run = play({.game = "lamps"}, {"light 1"});
    store_score(session, run);
    scratch.sql(
        R"(UPDATE runs SET recording = replace(recording, '"player"', '"free_undo":true,"player"'))");
    EXPECT_THAT(verdict_on_first_score().reason, HasSubstr("says that undo is free"));
}

}  // namespace
}  // namespace test
