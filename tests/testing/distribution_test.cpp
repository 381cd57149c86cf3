#include "testing/distribution.hpp"

#include <gmock/gmock.h>
#include <gamehost/random.hpp>

#include <algorithm>

namespace {

using host::testing::Distribution;
using Bins = std::vector<Distribution::Bin>;

Distribution distribution_of(const std::vector<std::int64_t>& values) {
    Distribution distribution;
    for (const std::int64_t value : values) {
        distribution.add(value);
    }
    return distribution;
}

TEST(Distribution, HasTheUsualFigures) {
    const Distribution values = distribution_of({7, -2, 1, 7, 3, 20});
    EXPECT_EQ(values.minimum(), -2);
    EXPECT_EQ(values.maximum(), 20);
    EXPECT_EQ(values.median(), 3);
    EXPECT_EQ(values.mean(), 6);
    EXPECT_EQ(distribution_of({9, 1, 5}).median(), 5);
    EXPECT_EQ(distribution_of({INT64_MAX, INT64_MAX}).mean(), 0x1p63);
}

TEST(Distribution, BinsAreRoundAlsoBelowZero) {
    EXPECT_EQ(distribution_of({4}).histogram(4), (Bins{{4, 4, 1}}));
    EXPECT_EQ(distribution_of({1, 3, 3}).histogram(4), (Bins{{1, 1, 1}, {2, 2, 0}, {3, 3, 2}}));
    EXPECT_EQ(distribution_of({-6, -5, -1, 0, 9}).histogram(4),
              (Bins{{-10, -6, 1}, {-5, -1, 2}, {0, 4, 1}, {5, 9, 1}}));
}

TEST(Distribution, EachValueIsInItsBinUpToTheEndsOfTheType) {
    gamehost::Random random{1};
    for (int trial = 0; trial < 500; ++trial) {
        std::vector<std::int64_t> values;
        for (int left = random.between(1, 3); left > 0; --left) {
            const auto near = static_cast<std::int64_t>(random.next() >> random.between(1U, 63U));
            values.push_back(
                random.pick(std::array{near, -near, INT64_MAX - near, INT64_MIN + near}));
        }
        const Bins bins = distribution_of(values).histogram(4);
        ASSERT_LE(bins.size(), 4U);
        std::uint64_t total = 0;
        for (const Distribution::Bin& bin : bins) {
            const auto is_inside = [&](auto value) {
                return value >= bin.first && value <= bin.last;
            };
            ASSERT_EQ(bin.count, std::ranges::count_if(values, is_inside));
            total += bin.count;
        }
        ASSERT_EQ(total, values.size());
    }
}

}  // namespace
