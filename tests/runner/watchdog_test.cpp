#include "runner/client/watchdog.hpp"

#include <gtest/gtest.h>

namespace host::runner {
namespace {

/// How many looks, a tenth of a second apart, pass before the time runs out. At most 1,000.
template <typename CountAt>
int looks_survived(std::uint64_t most_calls, const CountAt& count_at) {
    Watchdog watchdog{0, Call::input, most_calls};
    int looks = 0;
    while (!watchdog.has_run_out() && looks < 1'000) {
        watchdog.observe({static_cast<std::uint64_t>(count_at(++looks)), Call::tick},
                         std::chrono::milliseconds{100});
    }
    return looks;
}

TEST(Watchdog, ACallHasThreeSeconds) {
    EXPECT_EQ(looks_survived(5, [](int) { return 0; }), 30);
}

TEST(Watchdog, ProgressBuysTimeOnlyForTheCallsThatWereAskedFor) {
    EXPECT_EQ(looks_survived(5, [](int look) { return look; }), 5 + 30);
}

TEST(Watchdog, ProgressThatGoesBackAndForthBuysNothing) {
    EXPECT_EQ(looks_survived(500, [](int look) { return look % 2; }), 1 + 30);
}

TEST(Watchdog, TimeForWhichTheHostWasStoppedIsNotHeldAgainstTheGame) {
    Watchdog watchdog{0, Call::input, 1};
    watchdog.observe({}, std::chrono::hours{1});
    EXPECT_FALSE(watchdog.has_run_out());
}

}  // namespace
}  // namespace host::runner
