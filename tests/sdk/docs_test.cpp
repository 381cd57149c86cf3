// The games in docs/, which the build takes out of their pages, through the real host.
#include "platform/environment.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace {

std::string documented_game(const std::string& id) {
    return host::to_text(test::built().root / "tests" / "sdk" / id)
        .append(host::platform::library_suffix());
}

TEST(Docs, TheTutorialsGamePrintsWhatThePageShows) {
    const auto played = test::Scratch{}.gamehost(
        {"play", documented_game("dig"), "--seed", "1", "--set", "size=3"}, "dig\nright\n");
    ASSERT_EQ(played.status, 0) << played;
    const std::string typed =
        R"($ printf 'dig\nright\n' | gamehost play dig/build/dig.so --seed 1 --set size=3)";
    EXPECT_THAT(test::read_text(test::source_folder() / "docs/tutorial.md"),
                testing::HasSubstr(typed + "\n" + played.out + "```\n"));
}

TEST(Docs, TheTutorialsSolverPrintsWhatThePageShows) {
    const auto solved = test::Scratch{}.gamehost(
        {"solve", documented_game("solvable_dig"), "--seed", "1", "--set", "size=3"});
    ASSERT_EQ(solved.status, 0) << solved;
    // The treasure is in the far corner, so every square is met on the way.
    EXPECT_THAT(solved.err, testing::HasSubstr("Searched 9 states"));
    EXPECT_THAT(test::read_text(test::source_folder() / "docs/tutorial.md"),
                testing::HasSubstr("$ gamehost solve dig/build/dig.so --seed 1 --set size=3\n" +
                                   solved.out + "```\n"));
}

TEST(Docs, TheReferencesGameInCIsPlayedAndScored) {
    const test::Scratch scratch;
    const auto played =
        scratch.gamehost({"play", documented_game("guess"), "--seed", "6"}, "5\n8\n7\n");
    EXPECT_EQ(played.out, "Guess my digit.\nHigher.\nLower.\nRight!\n") << played;
    EXPECT_EQ(scratch.sql("select game, score, outcome from high_scores"), "guess|3|won\n");
}

}  // namespace
