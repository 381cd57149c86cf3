#include "core/unicode.hpp"

#include <gmock/gmock.h>

namespace {

TEST(Unicode, NothingThatATerminalObeysIsSafe) {
    for (const char32_t control : {U'\x1b', U'\a', U'\r', U'\x7f', U'\x9b', U'\x202e', U'\x2028'}) {
        EXPECT_EQ(host::safe_prose(host::to_utf8({&control, 1})), "\uFFFD");
    }
}

TEST(Unicode, OnlyProseKeepsTabsAndLineFeeds) {
    EXPECT_EQ(host::safe_prose("é\t\n"), "é\t\n");
    EXPECT_EQ(host::safe_line("é\t\n"), "é\uFFFD\uFFFD");
}

TEST(Unicode, InvalidBytesAreReplacedOneByOne) {
    EXPECT_EQ(host::repair_utf8("a\xff\xc0\x9bz\xe2\x82"), "a\uFFFD\uFFFD\uFFFDz\uFFFD\uFFFD");
    EXPECT_FALSE(host::is_valid_utf8("\xed\xa0\x80"));
    EXPECT_TRUE(host::is_valid_utf8("\uFFFD"));
}

TEST(Unicode, PaddingCountsColumns) {
    EXPECT_EQ(host::pad_right("李雷", 6), "李雷  ");
    EXPECT_EQ(host::pad_left("e\u0301", 3), "  e\u0301");
}

TEST(Unicode, AMarkStaysWithItsLetterAtTheEndOfAWidth) {
    EXPECT_EQ(host::start_within("abe\u0301z", 3), "abe\u0301");
    EXPECT_EQ(host::start_within("ab1\uFE0F\u20E3", 3), "ab");
    EXPECT_EQ(host::display_width("ab1\uFE0F\u20E3─→"), 6);
}

TEST(Unicode, ALongQuotationIsShortened) {
    EXPECT_EQ(host::in_quotes(std::string(1000, 'x')), '"' + std::string(70, 'x') + "...\"");
}

}  // namespace
