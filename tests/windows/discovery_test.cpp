// Finding DLLs and folders on Windows.
#include "wine.hpp"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Discovery : public WineTest {
protected:
    /// What `list` says of a file that is no game for this host. The other games are still there.
    std::string complaint_about(std::string_view name, std::string_view content) const {
        drop_in(name, content);
        const Finished listing = gamehost({"list"});
        EXPECT_THAT(listing.out, HasSubstr("erebor"));
        EXPECT_THAT(listing.err, HasSubstr(std::string{name})) << listing;
        return listing.err;
    }
};

TEST_F(Discovery, TheZipHasTheGamesThatLinuxHas) {
    EXPECT_EQ(lines_of(output_of({"list"})).size(), bundled_games().size());
    EXPECT_EQ(output_of({"list"}), linux_output_of({"list"}));
}

TEST_F(Discovery, TheZipHasTheNoticeOfEachLibraryThatIsLinkedIn) {
    std::string names;
    for (const auto& entry :
         std::filesystem::directory_iterator{unpacked() / "share/doc/gamehost/licences"}) {
        names += entry.path().filename();
        EXPECT_THAT(read_text(entry), testing::ContainsRegex("[Cc]opyright"));
    }
    for (const char* library : {"boost", "fmt", "gcc", "json", "mingw", "sqlite", "utf8proc"}) {
        EXPECT_THAT(names, HasSubstr(library));
    }
}

TEST_F(Discovery, ADroppedInDllIsListedAndPlays) {
    drop_in("Mön jeu 游戏.DLL", mischief_dll());
    EXPECT_THAT(output_of({"list"}), HasSubstr("Mischief"));
    EXPECT_THAT(output_of({"play", "mischief"}, "a\nb\nend\n"), HasSubstr("Count: 2"));
    EXPECT_EQ(scratch.sql("SELECT game, score FROM high_scores"), "mischief|2\n");
}

TEST_F(Discovery, ADllPlaysByAPathWithEitherSlash) {
    write_text(scratch / "my games/m.dll", mischief_dll());
    for (const std::string& path : {std::string{"my games/m.dll"}, std::string{"my games\\m.dll"},
                                    windows_path(scratch / "my games/m.dll")}) {
        EXPECT_THAT(output_of({"play", path}, "a\n"), HasSubstr("Count: 1")) << path;
    }
}

TEST_F(Discovery, ThePluginPathIsSplitAtSemicolonsAndNotAtADrivesColon) {
    write_text(scratch / "zwölf spiele/m.dll", mischief_dll());
    Command list = command({"list"});
    list.environment["GAMEHOST_PLUGIN_PATH"] =
        windows_path(scratch / "nothing") + ";;" + windows_path(scratch / "zwölf spiele") + "\\";
    EXPECT_THAT(run(list).out, HasSubstr("Mischief"));
}

TEST_F(Discovery, DataGoesUnderLocalAppData) {
    // Wine sets the variable itself as it starts, so a Windows program has to change it.
    Command play = command({"play", "gridworld"});
    play.environment["GAMEHOST_DATA_DIR"] = "";
    play.words[1] = windows_path(play.words[1]);
    const std::string setting = "LOCALAPPDATA=" + windows_path(scratch / "Zoë Local");
    play.words.insert(play.words.begin() + 1, {"cmd", "/c", "set", setting, "&"});
    const Finished finished = run(play, winning_walk);
    EXPECT_TRUE(exists(scratch / "Zoë Local/gamehost/scores.db")) << finished;
    EXPECT_TRUE(exists(scratch / "Zoë Local/gamehost/scores/gridworld/scores.txt"));
}

TEST_F(Discovery, PathsSaysThatThereIsNoFileSandbox) {
    EXPECT_THAT(output_of({"paths"}), AllOf(HasSubstr("no file sandbox"),
                                            HasSubstr(windows_path(scratch.data().database()))));
}

TEST_F(Discovery, AMissingDllIsNamed) {
    EXPECT_THAT(complaint_about("needy.dll", fixture_dll("needy")),
                HasSubstr("needs not_a_game.dll"));
}

TEST_F(Discovery, ADependencyIsNotTakenFromTheWorkingDirectory) {
    write_text(scratch / "not_a_game.dll", fixture_dll("not_a_game"));
    EXPECT_THAT(complaint_about("needy.dll", fixture_dll("needy")),
                HasSubstr("needs not_a_game.dll"));
}

TEST_F(Discovery, AFunctionThatTheSystemLacksIsNamed) {
    std::string dll = mischief_dll();
    constexpr std::string_view function = "IsProcessInJob";
    dll.replace(dll.find(function), function.size(), "IsProcessInJam");
    EXPECT_THAT(complaint_about("newer.dll", dll), HasSubstr("the symbol IsProcessInJam"));
}

TEST_F(Discovery, ADllThatIsNoGameIsReported) {
    EXPECT_THAT(complaint_about("other.dll", fixture_dll("not_a_game")),
                HasSubstr("does not export gamehost_game"));
}

TEST_F(Discovery, ADllThatIsCutShortIsReported) {
    EXPECT_THAT(complaint_about("half.dll", mischief_dll().substr(0, 5000)),
                HasSubstr("cut short"));
}

TEST_F(Discovery, EachSystemReportsTheOthersLibraryAsSuch) {
    EXPECT_THAT(complaint_about("snake.so", read_text(built().games() / "snake.so")),
                HasSubstr("is for Linux, and this is Windows"));
    drop_in("mischief.dll", mischief_dll());
    EXPECT_THAT(scratch.gamehost({"list"}).err, HasSubstr("is for Windows, and this is Linux"));
}

TEST_F(Discovery, ADllForAnotherProcessorIsReportedAsSuch) {
    using namespace std::string_view_literals;
    std::string dll = mischief_dll();
    // The signature is followed by the processor's code.
    dll.replace(dll.find("PE\0\0"sv) + 4, 2, "\x64\xaa");
    EXPECT_THAT(complaint_about("arm.dll", dll),
                HasSubstr("is built for ARM64 (64-bit), and this host is for x86-64"));
}

}  // namespace
}  // namespace test
