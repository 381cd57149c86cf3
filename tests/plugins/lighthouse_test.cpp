// The text adventure in examples/.
#include "plugins/playing.hpp"

#include <gmock/gmock.h>

namespace {

using gamehost::Harness;
using testing::HasSubstr;

TEST(Lighthouse, ItIsATranscriptThatTakesAnyLine) {
    const Harness game;
    EXPECT_TRUE(game.about().transcript);
    EXPECT_THAT(game.frame().actions, testing::IsEmpty());
    EXPECT_THAT(game.output(), testing::EndsWith("\n> "));
}

TEST(Lighthouse, FetchingTheOilAndLightingTheLampWinsInSixTurns) {
    Harness game;
    game.play({"east", "Take Oil", "west", " north ", "up", "light lamp"});
    EXPECT_EQ(game.score(), (gamehost::Score{.value = 6, .outcome = gamehost::Outcome::won}));
}

TEST(Lighthouse, TheLampNeedsOilAndTheOilIsInTheShedUntilItIsTaken) {
    Harness game;
    EXPECT_THAT(game.send("take oil"), HasSubstr("cannot"));
    EXPECT_THAT(game.play({"north", "up", "light lamp"}), HasSubstr("dry"));
    EXPECT_THAT(game.play({"down", "south", "east"}), HasSubstr("You see oil"));
    game.send("take oil");
    EXPECT_THAT(game.send("look"), testing::Not(HasSubstr("oil")));
    EXPECT_THAT(game.send("light lamp"), HasSubstr("cannot"));
}

}  // namespace
