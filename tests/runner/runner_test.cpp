#include "runner/runner.hpp"

#include "fixtures/fixtures.hpp"
#include "support/time_limit.hpp"

#include <gmock/gmock.h>

#include <array>
#include <vector>

namespace host::runner {
namespace {

using testing::Field;
using testing::HasSubstr;
using testing::Throws;
using testing::ThrowsMessage;

class RunnerTest : public testing::Test {
protected:
    Step send(const std::string& command, Slot slot = Slot::first) {
        return runner.advance(std::array{Move::command(command)}, slot);
    }

    const Launch launch{test::built().runner()};
    Runner runner{launch, test::fixture("mischief")};
};

TEST_F(RunnerTest, EveryBundledGameLoadsStartsLeavesAndCloses) {
    for (const std::string& id : test::bundled_games()) {
        Runner game{launch, (test::built().games() / id).concat(platform::library_suffix())};
        EXPECT_EQ(game.about().id, id);
        Step step = game.start({.seed = 1});
        EXPECT_FALSE(step.frame.blocks.empty()) << id;
        while (!step.next.is_over()) {
            step = game.advance(std::array{step.next.ticks() ? Move::ticks() : Move::leave()});
        }
        game.close();
    }
}

TEST_F(RunnerTest, MovesInOneBatchEndWhereTheyDoOneByOne) {
    runner.start({});
    send("a");
    const Step one_by_one = send("b");
    EXPECT_EQ(runner.start({}, std::array{Move::command("a"), Move::command("b")}), one_by_one);
    EXPECT_EQ(runner.advance({}), one_by_one);
}

TEST_F(RunnerTest, ARealTimeRunThatIsResumedAfterACommandIsStillDueItsTick) {
    Runner snake{launch, (test::built().games() / "snake").concat(platform::library_suffix())};
    snake.start({}, std::array{Move::ticks(), Move::command("up")});
    EXPECT_TRUE(snake.stepper().is_tick_due(Timer::absent));
    EXPECT_FALSE(snake.stepper().is_tick_due(Timer::running));
    snake.start({}, std::array{Move::command("up"), Move::ticks()});
    EXPECT_FALSE(snake.stepper().is_tick_due(Timer::absent));
}

TEST_F(RunnerTest, ABatchMayBeLargerThanThePipe) {
    const std::vector moves(50'000, Move::command("a"));
    EXPECT_EQ(runner.start({}, moves).score.value, 50'000);
}

TEST_F(RunnerTest, TheTimeLimitIsForEachCallAndNotForTheBatch) {
    const test::TimeLimit limit;
    EXPECT_EQ(runner.start({}, std::vector(7, Move::command("sleep 200"))).score.value, 7);
}

TEST_F(RunnerTest, TwoSlotsHoldTwoGames) {
    runner.start({}, std::array{Move::command("a")}, Slot::first);
    runner.start({}, {}, Slot::second);
    EXPECT_EQ(send("b", Slot::first).score.value, 2);
    EXPECT_EQ(send("b", Slot::second).score.value, 1);
}

TEST_F(RunnerTest, AMoveThatDoesNotFitIsNamedAndTheGameCanStartAgain) {
    const std::array after_the_end{Move::command("a"), Move::command("end"), Move::command("b")};
    EXPECT_THAT([&] { runner.start({}, after_the_end); },
                Throws<Refusal>(Field(&Refusal::index, 2)));
    EXPECT_THAT([&] { runner.start({}, std::array{Move::ticks()}); },
                ThrowsMessage<Refusal>(HasSubstr("wanted input")));
    EXPECT_EQ(runner.start({}).score.value, 0);
}

TEST_F(RunnerTest, ACommandMayBe128KiBAndNoMore) {
    runner.start({});
    EXPECT_EQ(send(std::string(128 * 1024UL, 'x')).score.value, 1);
    EXPECT_THAT([&] { send(std::string(128 * 1024UL + 1, 'x')); },
                ThrowsMessage<Refusal>(HasSubstr("128 KiB")));
}

TEST_F(RunnerTest, AGameMayAskForTenThousandTicksInARowAndNoMore) {
    const std::array moves{Move::command("answer 1"), Move::ticks(9'999)};
    EXPECT_TRUE(runner.start({}, moves).next.ticks());
    EXPECT_THAT([&] { runner.advance(std::array{Move::ticks()}); },
                Throws<Fault>(Field(&Fault::call, Call::tick)));
}

TEST_F(RunnerTest, AFaultInTheMiddleOfABatchNamesItsOwnCall) {
    const std::array moves{Move::command("in tick crash"), Move::ticks(), Move::command("a")};
    EXPECT_THAT([&] { runner.start({}, moves); },
                ThrowsMessage<Fault>(HasSubstr("mischief failed in tick: it crashed")));
}

TEST_F(RunnerTest, LevelsAreListedForEachSetup) {
    Runner lamps{launch, test::fixture("lamps")};
    EXPECT_EQ(lamps.levels({}).size(), 4U);
    EXPECT_EQ(lamps.levels({.files = {{"pack", "*.\n"}}}), (std::vector<Level>{{"Row *.", "*."}}));
    EXPECT_THAT(runner.levels({}), testing::IsEmpty());
}

TEST_F(RunnerTest, ABadSetupIsNoFaultAndAnotherCanFollow) {
    Runner lamps{launch, test::fixture("lamps")};
    EXPECT_THAT(
        [&] {
            lamps.start({.files = {{"pack", ""}}});
        },
        ThrowsMessage<BadSetup>(HasSubstr("The pack is empty.")));
    EXPECT_THAT(
        [&] {
            lamps.simulate({.options = {{"level", 3}}}, {});
        },
        ThrowsMessage<BadSetup>("Level 3 cannot be played: it has no dark lamp."));
    const Score score = lamps.start({}, std::array{Move::command("draw")}).score;
    EXPECT_EQ(score.outcome, Outcome::draw);
    EXPECT_EQ(score.headline, "Nobody wins");
}

TEST_F(RunnerTest, RandomPlayClicksTheCellsOfABoard) {
    Runner lamps{launch, test::fixture("lamps")};
    for (const RunResult& result : lamps.simulate({.options = {{"level", 4}}}, {.count = 20})) {
        EXPECT_EQ(result.outcome, Outcome::won);
    }
}

TEST_F(RunnerTest, AFreshRunnerHasTheSameBytesAndNoneOfTheOldOnesState) {
    const test::Scratch scratch;
    const Path library = test::drop_in_mischief(scratch);
    Runner first{launch, library};
    first.start({}, std::array{Move::command("in create abort")});
    test::write_text(library, "junk");

    EXPECT_EQ(first.fresh().start({}).score.value, 0);
    EXPECT_THROW(first.start({}), Fault);
    EXPECT_EQ(first.fresh().about().id, "mischief");
}

TEST_F(RunnerTest, AMissingRunnerIsNotBlamedOnTheGame) {
    try {
        const Runner none{{test::built().root / "no-such-runner"}, test::fixture("mischief")};
        ADD_FAILURE() << "It started.";
    } catch (const Error& error) {
        EXPECT_EQ(dynamic_cast<const PluginError*>(&error), nullptr);
        EXPECT_THAT(error.what(), HasSubstr("Install or build gamehost again"));
    }
}

}  // namespace
}  // namespace host::runner
