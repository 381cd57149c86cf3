// What a game's author uses, on Windows.
#include "wine.hpp"

namespace test {
namespace {

using testing::HasSubstr;

using Tools = WineTest;

TEST_F(Tools, CheckPassesEveryBundledGame) {
    for (const std::string& game : bundled_games()) {
        const Finished finished = gamehost({"check", game});
        EXPECT_EQ(finished.status, 0) << finished;
    }
}

TEST_F(Tools, CheckFailsAGameThatCrashes) {
    drop_in("mischief.dll", mischief_dll("in render crash"));
    const Finished finished = gamehost({"check", "mischief"});
    EXPECT_NE(finished.status, 0);
    EXPECT_THAT(finished.out, HasSubstr("access violation")) << finished;
}

TEST_F(Tools, SimulateGivesWhatItGivesOnLinux) {
    const Words words{"simulate", "erebor", "--games", "40",    "--seed",
                      "1",        "--jobs", "2",       "--json"};
    const auto but_for_speed = [](const std::string& report) {
        return report.substr(0, report.find("\"speed\""));
    };
    EXPECT_EQ(but_for_speed(output_of(words)), but_for_speed(linux_output_of(words)));
}

TEST_F(Tools, ANewProjectBuildsWithTheZipsSdkAndPlaysWhenDroppedIn) {
    EXPECT_THAT(output_of({"new", "maze"}), HasSubstr("maze/build/maze.dll"));
    const std::string sdk = unpacked() / "lib/cmake/gamehost";
    for (const Words& words :
         {Words{"cmake", "-S", "maze", "-B", "build", "-GNinja", "-DCMAKE_SYSTEM_NAME=Windows",
                "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix", "-Dgamehost_DIR=" + sdk},
          Words{"cmake", "--build", "build", "--target", "game"}}) {
        const Finished finished = run({.words = words, .folder = scratch.path()});
        ASSERT_EQ(finished.status, 0) << finished;
    }
    drop_in("maze.dll", read_text(scratch / "build/maze.dll"));
    EXPECT_THAT(output_of({"play", "maze"}, "left\n"), HasSubstr("Gold"));
    output_of({"check", "maze"});
}

TEST_F(Tools, WatchReloadsADllThatIsOverwrittenWhileItRuns) {
    write_text(scratch / "game.dll", mischief_dll());
    // The new build adds a line to every frame.
    write_text(scratch / "next.dll", mischief_dll("in render find-job"));
    Process host{command({"play", "game.dll", "--watch"})};
    host.send("a\nb\n");
    host.await_output("Count: 2");

    // A Windows program does it, as it would not be allowed to if the file itself were loaded.
    const Finished copying = run(
        {.words = {"wine", "cmd", "/c", "copy /y next.dll game.dll"}, .folder = scratch.path()});
    ASSERT_EQ(copying.status, 0) << copying;
    host.await_error("Reloaded game.dll");
    host.await_output("find-job: done\nCount: 2");
    EXPECT_EQ(host.finish().status, 0);
}

TEST_F(Tools, TheWindowSaysThatItsModuleIsMissing) {
    const Finished finished = gamehost({"play", "erebor", "--ui", "window"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("gamehost-window.dll"));
}

}  // namespace
}  // namespace test
