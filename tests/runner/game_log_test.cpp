#include "runner/client/game_log.hpp"

#include "core/unicode.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace host::runner {
namespace {

using testing::EndsWith;

class GameLogTest : public testing::Test {
protected:
    [[nodiscard]] std::string content() const { return test::read_text(scratch / "logs/maze.log"); }

    test::Scratch scratch;
    GameLog log{scratch / "logs", "maze.so"};
};

TEST_F(GameLogTest, ACharacterThatArrivesInTwoPiecesIsKeptWhole) {
    log.add("caf\xc3");
    log.add("\xa9\r\n");
    EXPECT_THAT(content(), EndsWith("café\n"));
}

TEST_F(GameLogTest, ALaterRunAddsToIt) {
    log.add("first\n");
    GameLog{scratch / "logs", "maze.so"}.add("second\n");
    EXPECT_THAT(content(), EndsWith("first\n\n---- a new run of maze.so ----\nsecond\n"));
}

TEST_F(GameLogTest, OutputWithNoLineEndsStaysBoundedAndValid) {
    std::string piece;
    for (int count = 0; count < 10'000; ++count) {
        piece += "€";
    }
    for (int count = 0; count < 20; ++count) {
        log.add(piece);
        ASSERT_LE(content().size(), 256U << 10U);
    }
    EXPECT_GE(content().size(), 100U << 10U);
    EXPECT_TRUE(is_valid_utf8(content()));
}

TEST_F(GameLogTest, TheLastWordsAreTheLastLineOrTheHeadOfARuntimesReport) {
    log.add("one\ntwo\n\n");
    EXPECT_EQ(log.last_words(), "two");
    log.add("SUMMARY: AddressSanitizer: heap-use-after-free\nShadow bytes\n");
    EXPECT_EQ(log.last_words(), "SUMMARY: AddressSanitizer: heap-use-after-free");
    log.forget_last_words();
    log.add("panic: seven\n\ngoroutine 17:\nmain.go:9\n");
    EXPECT_EQ(log.last_words(), "panic: seven");
    log.forget_last_words();
    EXPECT_EQ(log.last_words(), "");
}

}  // namespace
}  // namespace host::runner
