#include "core/player_name.hpp"

#include <gmock/gmock.h>

namespace {

using host::name_refusal;

TEST(PlayerName, MayBeInAnyScriptAndHoldPunctuation) {
    for (const char* name : {"Zoë O'Neil", "李雷", "می\u200Cلاد", R"(a/b\"c"; --)", "👩\u200D🚀"}) {
        EXPECT_EQ(name_refusal(name), std::nullopt) << name;
    }
}

TEST(PlayerName, IsMeasuredInCharactersAndNotBytes) {
    std::string name;
    for (int count = 0; count < 64; ++count) {
        name += "龍";
    }
    EXPECT_EQ(name_refusal(name), std::nullopt);
    EXPECT_EQ(name_refusal(name + "x"), "it has 65 characters, and the limit is 64");
}

TEST(PlayerName, IsRefusedWithTheReason) {
    EXPECT_EQ(name_refusal(""), "it is empty");
    EXPECT_EQ(name_refusal("a\tb"), "it has a tab in it");
    EXPECT_EQ(name_refusal("a\x1b[2J"), "it has the control character U+001B in it");
    EXPECT_EQ(name_refusal("Zo\xeb"), "it is not valid UTF-8");
}

}  // namespace
