#include "session/tick_timer.hpp"

#include <gtest/gtest.h>

namespace {

using namespace std::chrono_literals;

class TickTimers : public testing::Test {
protected:
    host::Clock::time_point start{};
    host::session::TickTimer timer{100ms, start};
};

TEST_F(TickTimers, NoTickComesEarlyOrTwice) {
    EXPECT_FALSE(timer.take_tick(start + 99ms));
    EXPECT_TRUE(timer.take_tick(start + 100ms));
    EXPECT_FALSE(timer.take_tick(start + 100ms));
}

TEST_F(TickTimers, LatenessDoesNotAddUp) {
    for (int beat = 0; beat < 1000; ++beat) {
        ASSERT_TRUE(timer.take_tick(timer.due() + 30ms));
    }
    EXPECT_EQ(timer.due(), start + 1001 * 100ms);
}

TEST_F(TickTimers, TicksThatWereMissedDoNotComeInABurst) {
    EXPECT_TRUE(timer.take_tick(start + 5s));
    EXPECT_EQ(timer.due(), start + 5s + 100ms);
}

}  // namespace
