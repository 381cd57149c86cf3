#include "core/words.hpp"

#include <gmock/gmock.h>

namespace {

using testing::ElementsAre;

TEST(Words, AFinalSeparatorAddsNoPart) {
    EXPECT_THAT(host::split("a\n\nb\n", '\n'), ElementsAre("a", "", "b"));
}

TEST(Words, WrappingBreaksBetweenWordsAndKeepsAnIndent) {
    EXPECT_THAT(host::wrap_words("  one two three unbreakable", 9),
                ElementsAre("  one two", "three", "unbreakable"));
}

TEST(Words, AShellWordIsQuotedOnlyAsFarAsItMustBe) {
    EXPECT_EQ(host::shell_word("/a/b-c.so"), "/a/b-c.so");
    EXPECT_EQ(host::shell_word("my games/it's"), "\"my games/it's\"");
    EXPECT_EQ(host::shell_word("$(it's)"), "'$(it'\\''s)'");
    EXPECT_EQ(host::shell_word("dir\\"), "'dir\\'");
    EXPECT_EQ(host::shell_word(""), "\"\"");
}

}  // namespace
