// What a run does when its player asks for a hint.
#include "pile_session.hpp"
#include "recording/saves.hpp"

namespace test {
namespace {

using host::session::GivenHint;
using testing::HasSubstr;

class Hints : public PileSession {
protected:
    /// On a busy machine a search may run out of its second, so this asks until one does not.
    static GivenHint hint_in(LiveRun& run) {
        GivenHint hint;
        for (int tries = 0; tries < 30 && (tries == 0 || ran_out_of_time(hint)); ++tries) {
            run.ask_for_hint();
            hint = run.await_hint(patience).hint.value_or(GivenHint{});
        }
        return hint;
    }

    static bool ran_out_of_time(const GivenHint& hint) {
        return hint.message == "The search for a hint found nothing." ||
               hint.message.starts_with("No hint came in time.");
    }
};

TEST_F(Hints, ASearchFindsTheWinningMoveAndTheSaveIsMarkedAssisted) {
    LiveRun run = begin_pile();
    const GivenHint hint = hint_in(run);
    EXPECT_EQ(hint.message, "Hint: take 2.");
    EXPECT_EQ(hint.command, "2");
    EXPECT_TRUE(run.run().is_assisted());
    EXPECT_THAT(read_text(host::recording::list_saves(session.data.saves()).at(0).path),
                HasSubstr(R"({"assist":"hint"})"));
}

TEST_F(Hints, AGamesOwnHintComesWithItsReason) {
    LiveRun run = begin_pile({"quirk=advises"});
    EXPECT_EQ(hint_in(run).message, "Hint: take 3. More is more.");
}

TEST_F(Hints, ALostPuzzleSaysHowFarToUndo) {
    write_text(scratch / "pack", "#######\n#@$ . #\n#######\n");
    LiveRun run =
        begin({.game = "sokoban", .assignments = {"pack=" + host::to_text(scratch / "pack")}});
    EXPECT_THAT(hint_in(run).cells, testing::Contains(host::runner::HintedCell{0, 2, 1}));

    write_text(scratch / "pack", "######\n#@$  #\n#    #\n#  . #\n######\n");
    run = begin({.game = "sokoban", .assignments = {"pack=" + host::to_text(scratch / "pack")}});
    EXPECT_EQ(hint_in(run).message, "This game can no longer be won.");

    write_text(scratch / "pack", "######\n#    #\n#@$  #\n#  . #\n######\n");
    run = begin({.game = "sokoban", .assignments = {"pack=" + host::to_text(scratch / "pack")}});
    play(run, {"r", "r", "l"});
    EXPECT_EQ(hint_in(run).message, "This game can no longer be won. Undo 2 moves.");
}

TEST_F(Hints, AFaultIsNamedIsNoHelpAndTheRunGoesOn) {
    LiveRun run = begin_pile({"quirk=hint-aborts"});
    EXPECT_THAT(hint_in(run).message,
                testing::AllOf(HasSubstr("There is no hint. pile"), HasSubstr("abort")));
    play(run, {"1"});
    EXPECT_EQ(score_of(run), 8);
    EXPECT_FALSE(run.run().is_assisted());
}

TEST_F(Hints, OneThatIsTooLateSaysSoAndIsNoHelp) {
    const GivenHint hint = host::session::describe_hint(
        {.kind = host::runner::HintAnswer::Kind::too_late}, begin_pile().run());
    EXPECT_THAT(hint.message, HasSubstr("No hint came in time."));
    EXPECT_FALSE(hint.is_help);
}

TEST_F(Hints, AMoveEndsTheSearchAndNothingComesOfIt) {
    LiveRun run = begin_pile({}, {Against::human});
    run.ask_for_hint();
    EXPECT_TRUE(run.is_hint_awaited());
    run.answer("1");
    EXPECT_FALSE(run.await_hint(patience).hint);
    EXPECT_FALSE(run.run().is_assisted());
}

TEST_F(Hints, ARealTimeGamesClockStopsUntilItsOwnHintComes) {
    LiveRun run = start_run(session, {.game = host::to_text(fixture("ticker"))});
    run.begin(host::runner::Timer::running);
    const auto much_later = host::Clock::now() + std::chrono::hours{1};
    run.ask_for_hint();
    EXPECT_FALSE(run.tick_due());
    EXPECT_FALSE(run.tick_if_due(much_later).view);

    EXPECT_EQ(hint_in(run).message, "Hint: stop. 0 will do.");
    EXPECT_TRUE(run.run().is_assisted());
    EXPECT_TRUE(run.tick_if_due(much_later).view);
}

TEST_F(Hints, ThereAreNoneInAContestNorInAGameThatHidesSomething) {
    for (const Plan& plan : {Plan{.game = "pile", .contest = "cup"}, Plan{.game = "2048"}}) {
        LiveRun run = begin(plan);
        run.ask_for_hint();
        EXPECT_FALSE(run.is_hint_awaited()) << plan.game;
        EXPECT_FALSE(run.run().view({}).can_hint);
    }
}

}  // namespace
}  // namespace test
