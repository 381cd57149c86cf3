// Reading and changing the file of the player's own settings.
#include "ui/visual/player_settings.hpp"

#include <gmock/gmock.h>

namespace host::ui::visual {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(SettingsFile, MeansTheSameHoweverItIsSaved) {
    const std::string plain = "name = Ann Lee\ntheme = light\n[snake]\nup = i space\n";
    std::string utf16 = "\xff\xfe";
    for (const char byte : plain) {
        utf16 += {byte, '\0'};
    }
    for (const std::string& bytes : std::vector<std::string>{
             plain, utf16,
             "\xef\xbb\xbfname=\u00a0Ann Lee\r\ntheme=light\r\n\r\n[snake]\r\nup=i space",
             "; mine\r  Name\t= \"Ann Lee\" \rTHEME = Light\r[ Snake ]\rUp = i,\tSpace\r",
             "name = Ann Lee  # me\ntheme = light # day\n[snake] # fast\nup = i space # vi\n"}) {
        SCOPED_TRACE(bytes);
        const PlayerSettings settings = parse_player_settings(bytes);
        EXPECT_THAT(settings.problems, IsEmpty());
        EXPECT_EQ(settings.name, "Ann Lee");
        EXPECT_EQ(settings.theme, Theme::light);
        EXPECT_EQ(settings.keys.at("snake"), (OwnKeys{{"up", {key_of(U'i'), Key::space}}}));
    }
}

TEST(SettingsFile, NamesEachBadLineAndKeepsTheGoodOnes) {
    const PlayerSettings settings = parse_player_settings(
        "name = Zo\xeb\nname = Ann\nname = Bob\ntheme = pink\ncolour: red\nup = i\n"
        "[snake]\nup = ?\ndown =\nleft = j\ntheme = dark\n[mines\nleft = x\n");
    EXPECT_THAT(settings.problems,
                ElementsAre("Line 1 is ignored: it is not in UTF-8.",
                            "Line 3 is ignored: an earlier line sets \"name\".",
                            HasSubstr("Line 4 is ignored: the theme is auto, dark,"),
                            "Line 5 is ignored: it has no \"=\".",
                            HasSubstr("Line 6 is ignored: \"up\" is not"),
                            HasSubstr("Line 8 is ignored: \"?\" is not a key"),
                            "Line 9 is ignored: it gives \"down\" no key.",
                            HasSubstr("Line 11 is ignored: the theme belongs above"),
                            HasSubstr("Line 12 is ignored: a heading is"),
                            "Line 13 is ignored: its heading is ignored."));
    EXPECT_EQ(settings.name, "Ann");
    EXPECT_EQ(settings.keys.at("snake"), (OwnKeys{{"left", {key_of(U'j')}}}));
}

TEST(SettingsFile, GivesAKeyToOnlyOneCommandOfAGame) {
    const PlayerSettings settings =
        parse_player_settings("[snake]\nleft = j a\nright = d a\nup = A\n[mines]\nflag = a\n");
    EXPECT_THAT(settings.problems,
                ElementsAre("Line 3 is ignored: an earlier line gives the same key to \"left\"."));
    EXPECT_FALSE(settings.keys.at("snake").contains("right"));
}

TEST(SettingsFile, AChangeKeepsTheOtherLinesTheCommentAndTheLineEndings) {
    EXPECT_EQ(with_setting("# mine\r\nTheme=dark  # night\r\nnonsense\r\n[a]\r\ntheme = t", "theme",
                           "light"),
              "# mine\r\ntheme = light  # night\r\nnonsense\r\n[a]\r\ntheme = t\r\n");
    EXPECT_EQ(with_setting("# name = Old\n\n# Keys\n[a]\nname = n\n", "name", "Ann"),
              "# name = Old\nname = Ann\n\n# Keys\n[a]\nname = n\n");
}

TEST(SettingsFile, AnyNameThatIsWrittenIsReadBack) {
    for (const char* name : {"Zoë", "Ann #1", "#1", "\"Al\"", "\"Big\" Al", "a=b", "[x]", "\""}) {
        for (const char* before : {"", "name = Old # me\n"}) {
            EXPECT_EQ(parse_player_settings(with_setting(before, "name", name)).name, name);
        }
    }
    const auto cleared = parse_player_settings(with_setting("name = Old # me\n", "name", ""));
    EXPECT_EQ(cleared.name, std::nullopt);
    EXPECT_THAT(cleared.problems, IsEmpty());
}

TEST(OwnKeys, ReplaceTheGamesAndAreTakenFromItsOtherActions) {
    Board board{2, 2};
    board.click = {"open {x} {y}"};
    board.second_click = {"flag {x} {y}", "flag", "f"};
    const auto bindings = bind_keys({{"North", "", "up n"}, {"inspect", "", "i x"}}, {board},
                                    {{"north", {key_of(U'i')}}, {"flag", {key_of(U'm')}}});
    const auto command_of = [&](Key key, std::optional<BoardCell> cursor = BoardCell{}) {
        const Binding* const binding = find_binding(bindings, key, cursor);
        return binding == nullptr ? "" : binding->command;
    };
    EXPECT_EQ(command_of(key_of(U'i')), "North");
    EXPECT_EQ(command_of(Key::up), "");
    EXPECT_EQ(command_of(key_of(U'x')), "inspect");
    EXPECT_EQ(command_of(key_of(U'm')), "flag {x} {y}");
    EXPECT_EQ(command_of(key_of(U'f')), "");
    EXPECT_EQ(command_of(Key::space), "open {x} {y}");
    EXPECT_EQ(command_of(Key::space, std::nullopt), "");
}

}  // namespace
}  // namespace host::ui::visual
