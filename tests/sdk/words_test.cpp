#include <gamehost/words.hpp>

#include <gmock/gmock.h>

namespace {

using gamehost::parse_number;

TEST(Words, TrimmingKeepsInnerSpaces) {
    EXPECT_EQ(gamehost::trim(" \tgo north \r\n"), "go north");
    EXPECT_EQ(gamehost::trim("   "), "");
}

TEST(Words, LowerCaseLeavesOtherScriptsAlone) {
    EXPECT_EQ(gamehost::lowercase("FiRe É"), "fire É");
}

TEST(Words, ANumberMayHaveASignAndBlanks) {
    EXPECT_EQ(parse_number(" +12 "), 12);
    EXPECT_EQ(parse_number("-007"), -7);
}

TEST(Words, AnythingElseIsNoNumber) {
    for (const char* text : {"", "+", "+-1", "1.5", "1 2", "3x", "9223372036854775808"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
    EXPECT_EQ(parse_number<std::uint64_t>("-1"), std::nullopt);
}

}  // namespace
