#include "core/limits.hpp"

#include "core/error.hpp"
#include "support/time_limit.hpp"

#include <gmock/gmock.h>

namespace host {
namespace {

using std::chrono::seconds;

TEST(TimeLimits, AreThoseOfTheManual) {
    EXPECT_EQ(limits::call_time(), seconds{3});
    EXPECT_EQ(limits::slow_ticks_in_a_row(), seconds{10});
}

TEST(TimeLimits, TheVariableShortensThemAndLengthensNone) {
    const test::TimeLimit limit{"5"};
    EXPECT_EQ(limits::call_time(), seconds{3});
    EXPECT_EQ(limits::slow_ticks_in_a_row(), seconds{5});
}

TEST(TimeLimits, AVariableThatIsNoNumberOfSecondsIsRefused) {
    for (const char* text : {"0", "-1", "0.5", "1s"}) {
        const test::TimeLimit limit{text};
        EXPECT_THAT(limits::call_time,
                    testing::ThrowsMessage<Error>(testing::HasSubstr("GAMEHOST_TIME_LIMIT")));
    }
}

}  // namespace
}  // namespace host
