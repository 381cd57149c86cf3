#include <gamehost/random.hpp>

#include <gmock/gmock.h>

#include <array>
#include <map>

namespace {

using gamehost::Random;

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
    Random random{1234567};
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
    EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Random, ARangeIsTheDrawModuloItsSize) {
    Random random{1234567};
    EXPECT_EQ(random.between(0, 9), 7);
    EXPECT_EQ(random.between(-50, 49), 23);
}

TEST(Random, ARangeIncludesBothEndsEvenly) {
    Random random{1};
    std::map<int, int> counts;
    for (int draw = 0; draw < 50'000; ++draw) {
        ++counts[random.between(-2, 2)];
    }
    ASSERT_EQ(counts.size(), 5U);
    for (int value = -2; value <= 2; ++value) {
        EXPECT_NEAR(counts[value], 10'000, 400);
    }
}

TEST(Random, TheWidestRangeUsesEveryBit) {
    Random random{1234567};
    EXPECT_EQ(random.between(INT64_MIN, INT64_MAX), INT64_MIN + 6457827717110365317);
}

TEST(Random, AnEmptyRangeIsRefused) {
    Random random{1};
    EXPECT_THROW(random.between(1, 0), std::invalid_argument);
    EXPECT_THROW(random.pick(std::vector<int>{}), std::invalid_argument);
}

TEST(Random, AChanceComesUpAsOftenAsAsked) {
    Random random{2};
    int hits = 0;
    for (int draw = 0; draw < 50'000; ++draw) {
        hits += random.chance(1, 10) ? 1 : 0;
    }
    EXPECT_NEAR(hits, 5'000, 300);
}

TEST(Random, AShuffleReachesEveryOrderEvenly) {
    Random random{3};
    std::map<std::array<int, 3>, int> counts;
    for (int draw = 0; draw < 12'000; ++draw) {
        std::array items{1, 2, 3};
        random.shuffle(items);
        ++counts[items];
    }
    ASSERT_EQ(counts.size(), 6U);
    for (const auto& [order, count] : counts) {
        EXPECT_NEAR(count, 2'000, 200);
    }
}

}  // namespace
