#include <gamehost/bridge/stepper.hpp>

#include <gtest/gtest.h>

#include <type_traits>

namespace {

using gamehost::About;
using gamehost::Next;
using gamehost::bridge::MoveKind;
using gamehost::bridge::Stepper;
using gamehost::bridge::Timer;

static_assert(std::is_trivially_copyable_v<Stepper>);

/// Gives a command to a game that then asks for `wanted` ticks, and counts all the ticks it gets.
int ticks_after_command(Stepper& stepper, Timer timer, int wanted) {
    const auto answer = [&] { return wanted-- > 0 ? Next::tick() : Next::wait(); };
    stepper.note(MoveKind::command, answer());
    int ticks = 0;
    stepper.run_due_ticks(timer, [&] {
        ++ticks;
        stepper.note(MoveKind::ticks, answer());
    });
    return ticks;
}

TEST(Stepper, AGameGetsTheTicksThatItAsksFor) {
    Stepper turn_based{About{}};
    EXPECT_EQ(ticks_after_command(turn_based, Timer::absent, 0), 0);
    EXPECT_EQ(ticks_after_command(turn_based, Timer::absent, 3), 3);
    Stepper real_time{{.tick_period_ms = 100}};
    EXPECT_EQ(ticks_after_command(real_time, Timer::running, 3), 3);
}

TEST(Stepper, WithNoTimerARealTimeGameGetsOneMoreAfterEachCommand) {
    Stepper stepper{{.tick_period_ms = 100}};
    EXPECT_FALSE(stepper.is_tick_due(Timer::absent));
    EXPECT_EQ(ticks_after_command(stepper, Timer::absent, 0), 1);
    EXPECT_EQ(ticks_after_command(stepper, Timer::absent, 3), 4);
    stepper.note(MoveKind::command, Next::over());
    EXPECT_FALSE(stepper.is_tick_due(Timer::absent));
}

TEST(Stepper, AllowsOnlyTheMovesThatAGameIsReadyFor) {
    const About real_time{.tick_period_ms = 100};
    EXPECT_TRUE(Stepper{About{}}.allows(MoveKind::leave));
    EXPECT_FALSE(Stepper{About{}}.allows(MoveKind::ticks));
    EXPECT_TRUE(Stepper{real_time}.allows(MoveKind::ticks));
    EXPECT_FALSE((Stepper{{}, Next::tick()}.allows(MoveKind::command)));
    EXPECT_FALSE((Stepper{real_time, Next::over()}.allows(MoveKind::ticks)));
}

TEST(Stepper, TheLimitOnTicksIsForEachTurn) {
    Stepper stepper{About{}};
    EXPECT_EQ(ticks_after_command(stepper, Timer::absent, 10'000), 10'000);
    EXPECT_EQ(ticks_after_command(stepper, Timer::absent, 10'000), 10'000);
    EXPECT_THROW(ticks_after_command(stepper, Timer::absent, 10'001), gamehost::bridge::Breach);
}

}  // namespace
