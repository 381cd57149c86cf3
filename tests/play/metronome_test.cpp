#include "play/metronome.hpp"

#include <gtest/gtest.h>

namespace {

using namespace std::chrono_literals;

class Metronomes : public testing::Test {
protected:
    host::Clock::time_point start{};
    host::play::Metronome metronome{100ms, start};
};

TEST_F(Metronomes, NoBeatComesEarlyOrTwice) {
    EXPECT_FALSE(metronome.take_beat(start + 99ms));
    EXPECT_TRUE(metronome.take_beat(start + 100ms));
    EXPECT_FALSE(metronome.take_beat(start + 100ms));
}

TEST_F(Metronomes, LatenessDoesNotAddUp) {
    for (int beat = 0; beat < 1000; ++beat) {
        ASSERT_TRUE(metronome.take_beat(metronome.due() + 30ms));
    }
    EXPECT_EQ(metronome.due(), start + 1001 * 100ms);
}

TEST_F(Metronomes, BeatsThatWereMissedDoNotComeInABurst) {
    EXPECT_TRUE(metronome.take_beat(start + 5s));
    EXPECT_EQ(metronome.due(), start + 5s + 100ms);
}

}  // namespace
