// `gamehost new`. tests/package builds and plays what it writes.
#include "platform/environment.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace {

using testing::HasSubstr;

class New : public testing::Test {
protected:
    test::Scratch scratch;
};

TEST_F(New, WritesAProjectUnderTheGivenName) {
    const auto made = scratch.gamehost({"new", "space_race-2"});
    ASSERT_EQ(made.status, 0) << made;
    const test::Path project = scratch / "space_race-2";
    EXPECT_THAT(test::read_text(project / "game.cpp"),
                HasSubstr(R"(.id = "space_race-2", .title = "Space Race 2")"));
    for (const char* file : {"CMakeLists.txt", "README.md", "game.cpp", "test.cpp", ".gitignore"}) {
        EXPECT_THAT(test::read_text(project / file), testing::Not(HasSubstr("gold-rush"))) << file;
    }
}

TEST_F(New, TheGameIsAtMostFiftyLines) {
    scratch.gamehost({"new", "maze"});
    EXPECT_LE(test::lines_of(test::read_text(scratch / "maze/game.cpp")).size(), 50U);
}

TEST_F(New, TheNextCommandsNameTheProgramByItsPathUnlessItIsOnPath) {
    EXPECT_THAT(scratch.gamehost({"new", "one"}).out, HasSubstr("\n  gamehost play one/build/one"));

    test::Command from_checkout = scratch.command({"new", "two"});
    from_checkout.environment["PATH"] = host::to_text(scratch.path());
    const std::string printed = test::run(from_checkout).out;
    EXPECT_THAT(printed, HasSubstr(" play two/build/two"));
    EXPECT_THAT(printed, testing::Not(HasSubstr("\n  gamehost play")));
}

TEST_F(New, LeavesAFolderOrAFileOfThatNameAlone) {
    test::write_text(scratch / "folder/game.cpp", "mine");
    test::write_text(scratch / "file", "mine");
    for (const std::string name : {"folder", "file"}) {
        const auto refused = scratch.gamehost({"new", name});
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.err, HasSubstr(name + " is here already"));
    }
    EXPECT_EQ(test::read_text(scratch / "folder/game.cpp"), "mine");
    EXPECT_EQ(test::read_text(scratch / "file"), "mine");
    EXPECT_FALSE(std::filesystem::exists(scratch / "folder/test.cpp"));
}

TEST_F(New, RefusesANameThatIsNoId) {
    for (const std::string& name :
         std::vector<std::string>{"../up", "a/b", "a.b", "café", "-x", std::string(33, 'a')}) {
        const auto refused = scratch.gamehost({"new", "--", name});
        EXPECT_EQ(refused.status, 2) << name;
        EXPECT_THAT(refused.err, HasSubstr("1 to 32 of a-z")) << name;
    }
    EXPECT_THAT(scratch.gamehost({"new", "My Game"}).err, HasSubstr(R"(Try "my-game".)"));
    EXPECT_THAT(scratch.gamehost({"new", ""}).err, HasSubstr("NAME is missing"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST_F(New, RefusesAnIdThatAnInstalledGameHas) {
    const auto refused = scratch.gamehost({"new", "snake"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("The id snake is taken"));
    EXPECT_THAT(refused.err, HasSubstr("snake" + std::string{host::platform::library_suffix()}));
    EXPECT_FALSE(std::filesystem::exists(scratch / "snake"));
}

}  // namespace
