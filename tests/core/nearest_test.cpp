#include "core/nearest.hpp"

#include <gmock/gmock.h>

namespace {

std::optional<std::string> nearest_game(std::string_view typed) {
    return host::nearest(typed, {"asteroids", "erebor", "gridworld", "wtk"});
}

TEST(Nearest, FindsASlipOfAnyKind) {
    for (const char* typed : {"erebr", "ereborr", "erebur", "erbeor", "EREBOR", "ere"}) {
        EXPECT_EQ(nearest_game(typed), "erebor") << typed;
    }
    EXPECT_EQ(nearest_game("wkt"), "wtk");
}

TEST(Nearest, SuggestsNothingForAWordThatIsFarFromAll) {
    EXPECT_EQ(nearest_game("tetris"), std::nullopt);
    EXPECT_EQ(nearest_game(std::string(100'000, 'e')), std::nullopt);
}

}  // namespace
