#include "ui/loop.hpp"

#include "playing.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace test {
namespace {

using host::ui::play;
using testing::ElementsAre;

TEST(PlayLoop, EveryStepIsInTheFileBeforeItIsShown) {
    const Scratch scratch;
    auto run = start_run("asteroids", 1, {"x=2", "y=3", "g=4"}, scratch / "save");
    Script script{{type("fire"), type("left"), {Request::Kind::leave}}};
    script.on_show = [&](const host::session::View& view) {
        const host::session::Run saved{load_bundled("asteroids"), host::recording::parse_recording(
                                                                      read_text(scratch / "save"))};
        EXPECT_EQ(saved.step(), view.step);
    };
    play(run, script);
    EXPECT_TRUE(run.record_file().is_whole());
    EXPECT_GT(script.steps.size(), 4) << "the shot should have been shown rising";
    EXPECT_TRUE(run.run().recording().has_ended());
}

TEST(PlayLoop, WithNoClockARealTimeGameGetsATickALineAndIsAssisted) {
    auto run = start_run("snake", 1);
    play_script(run, {type("up"), type("")});
    EXPECT_THAT(run.run().recording().events,
                ElementsAre(RecordedEvent{RecordedEvent::Kind::assist, "no clock"}, command("up"),
                            ticks(1), command(""), ticks(1)));
}

TEST(PlayLoop, WithAClockARealTimeGameTicksWhenItsTimeHasCome) {
    auto run = start_run("snake", 1);
    Script script{{{Request::Kind::timed_out}, {Request::Kind::timed_out}}, true};
    script.on_wait = [](host::Deadline deadline) {
        std::this_thread::sleep_until(deadline.value());
    };
    play(run, script);
    EXPECT_THAT(run.run().recording().events, ElementsAre(ticks(2)));
    EXPECT_FALSE(run.run().is_assisted());
}

TEST(PlayLoop, ATurnBasedGameWaitsWithNoDeadline) {
    auto run = start_run("gridworld", 1);
    Script script{{type("n")}, true};
    std::vector<bool> has_deadline;
    script.on_wait = [&](host::Deadline deadline) { has_deadline.push_back(deadline.has_value()); };
    play(run, script);
    EXPECT_THAT(has_deadline, ElementsAre(false, false));
}

TEST(PlayLoop, AnUndoThatIsNotOpenIsNotRecorded) {
    auto walk = start_run("gridworld", 1);
    play_script(walk, {{Request::Kind::undo}, {Request::Kind::redo}});
    EXPECT_THAT(walk.run().recording().events, testing::IsEmpty());

    auto snake = start_run("snake", 1);
    play_script(snake, {type("up"), {Request::Kind::undo}});
    EXPECT_THAT(snake.run().recording().events,
                testing::Not(testing::Contains(RecordedEvent{RecordedEvent::Kind::undo})));
}

TEST(PlayLoop, ARefusedNameNeverReachesTheGame) {
    auto run = start_run("wtk", 1);
    Script script{{type("A\tB"), type(" Zoë ")}};
    play(run, script);
    EXPECT_THAT(script.messages, ElementsAre(testing::HasSubstr("tab")));
    EXPECT_EQ(run.run().recording().events[0], (RecordedEvent{RecordedEvent::Kind::name, "Zoë"}));
}

TEST(Replay, ItShowsTheStepsThatThePlayerSawUndoIncluded) {
    auto run = start_run("erebor", 3);
    Script player{{type("2"), type("2"), {Request::Kind::undo}, type("8"), {Request::Kind::leave}}};
    play(run, player);

    host::session::Replay again{load_bundled("erebor"), run.run().history()};
    Script viewer{{}};
    EXPECT_TRUE(host::ui::show_replay(again, viewer));
    EXPECT_EQ(viewer.steps, player.steps);
}

}  // namespace
}  // namespace test
