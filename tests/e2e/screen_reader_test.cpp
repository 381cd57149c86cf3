// `--ui screen-reader`, as docs/playing.md describes it.
#include "fixtures/fixtures.hpp"
#include "host_test.hpp"

namespace test {
namespace {

using testing::HasSubstr;

class ScreenReader : public HostTest {
protected:
    Finished play(const std::string& ui, Words words, std::string_view input) const {
        words.insert(words.end(), {"--no-store", "--seed", "1", "--ui", ui});
        return scratch.gamehost(std::move(words), input);
    }
};

TEST_F(ScreenReader, StandardOutputIsThatOfPlainEvenAfterAQuestionMark) {
    const Finished plain = play("plain", {"play", "gridworld"}, "N\nS\n");
    EXPECT_EQ(play("screen-reader", {"play", "gridworld"}, "N\n?\nS\n").out, plain.out);
    EXPECT_EQ(plain.err, "");
}

TEST_F(ScreenReader, WhatIsAroundThePlayerIsSaidAfterEachMove) {
    const Finished finished =
        play("screen-reader", {"play", "asteroids", "--set", "x=1", "--set", "y=3", "--set", "g=3"},
             "left\n");
    EXPECT_THAT(finished.err, HasSubstr("You are in column 2, row 5. Up: floor. Down: edge. "
                                        "Left: floor. Right: floor.\n"));
    EXPECT_THAT(finished.err, HasSubstr("You are in column 1, row 5. Up: floor. Down: edge. "
                                        "Left: edge. Right: floor.\n"));
}

TEST_F(ScreenReader, ActionsAreSaidWhenTheyChangeOrAreAskedForAndTheHeadlineAtTheEnd) {
    drop_in_lamps(scratch);
    const std::string actions = "Actions: light COLUMN, draw.\n";
    EXPECT_EQ(
        play("screen-reader", {"play", "lamps", "--set", "level=2"}, "light 1\n?\nlight 2\n").err,
        actions + actions + "All lit\n");
}

}  // namespace
}  // namespace test
