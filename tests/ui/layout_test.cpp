// The layout that the terminal and the window share.
#include "picture.hpp"
#include "ui/visual/chooser_screen.hpp"
#include "ui/visual/game_screen.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace host::ui::visual {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Abilities as_window{.shapes = true, .tile_aspect = 2.2};

Scene scene_of(Frame frame) {
    const About game{.id = "demo", .title = "Demo", .summary = "A game for tests."};
    Scene scene;
    scene.update({game, {.frame = std::move(frame)}});
    return scene;
}

Frame frame_with_player(Size squares, Point player) {
    Board board{squares.width, squares.height, {U'.', Role::floor}};
    board.at(player.x, player.y) = {U'@', Role::player};
    for (int y = 0; y < squares.height; ++y) {
        board.row_labels.push_back("r" + std::to_string(y));
    }
    Frame frame;
    frame.board(std::move(board));
    frame.status({{"Health", 3, 10}});
    frame.action({"go", "onward", "g"});
    return frame;
}

std::string played(Frame frame, Size size = {80, 24}, Abilities abilities = {}) {
    Canvas canvas{size, abilities};
    GameScreen{}.draw_play(canvas, scene_of(std::move(frame)));
    return text_of(canvas);
}

TEST(Layout, ShowsEachPartOfAFrameExceptWhatIsHiddenOrForPlain) {
    Frame frame = frame_with_player({8, 8}, {1, 1});
    frame.text("Seen by all.");
    frame.text("Only in plain.", Audience::plain);
    frame.error("Not that way.");
    frame.action({.command = "cheat", .keys = "c", .hidden = true});
    const std::string screen = played(frame);
    for (const char* part :
         {"Demo", "r1 · @ ·", "Health", "3/10", "Seen by all.", "Not that way.", "g onward"}) {
        EXPECT_THAT(screen, HasSubstr(part));
    }
    EXPECT_THAT(screen, Not(HasSubstr("Only in plain.")));
    EXPECT_THAT(screen, Not(HasSubstr("cheat")));
}

TEST(Layout, ALargeBoardAlwaysShowsThePlayerAndTheLabelOfTheirRow) {
    std::mt19937 chance{1};
    GameScreen screen;
    for (int jump = 0; jump < 20; ++jump) {
        const Point player{static_cast<int>(chance() % 100), static_cast<int>(chance() % 100)};
        const Scene scene = scene_of(frame_with_player({100, 100}, player));
        Canvas text{{80, 24}, {}};
        screen.draw_play(text, scene);
        const std::string rows = text_of(text);
        const std::string_view to_player = std::string_view{rows}.substr(0, rows.find('@'));
        ASSERT_THAT(rows, HasSubstr("@"));
        EXPECT_THAT(to_player.substr(to_player.rfind('\n')),
                    HasSubstr("r" + std::to_string(player.y) + " "));

        Canvas shapes{{80, 24}, as_window};
        GameScreen{}.draw_play(shapes, scene);
        EXPECT_THAT(shapes.board().cells, testing::Contains(Cell{U'@', Role::player}));
    }
}

TEST(Layout, WithoutColourEachRoleLooksDifferentEvenIfTheGameGaveItNoGlyph) {
    std::set<std::string> looks;
    constexpr auto role_count = static_cast<std::uint32_t>(Role::fog) + 1;
    for (std::uint32_t role = 0; role < role_count; ++role) {
        Frame frame;
        Board board{3, 3};
        board.at(1, 1).role = static_cast<Role>(role);
        frame.board(board);
        looks.insert(played(frame, {80, 24}, {.unicode = false, .colour = false}));
    }
    EXPECT_EQ(looks.size(), role_count);
}

TEST(Layout, ActionsThatDoNotFitInTheLegendAreOneKeyAway) {
    Frame frame;
    for (int action = 0; action < 30; ++action) {
        frame.action({"a rather long command " + std::to_string(action)});
    }
    EXPECT_THAT(played(frame), HasSubstr("^K more"));
}

TEST(Layout, TheEndOfLongNarrationIsShownWithTheWayToTheRest) {
    Frame frame = frame_with_player({8, 8}, {1, 1});
    for (int line = 0; line < 100; ++line) {
        frame.text("Line " + std::to_string(line) + ".");
    }
    EXPECT_THAT(played(frame), testing::AllOf(HasSubstr("Line 99."), HasSubstr("^P shows")));
}

TEST(Layout, AnEmptyChooserNamesTheFoldersThatWereSearched) {
    Canvas canvas{{80, 24}, {}};
    draw_chooser(canvas, {.shelf = {.folders = {"/one/plugins", "/two/games"}}});
    EXPECT_THAT(text_of(canvas),
                testing::AllOf(HasSubstr("/one/plugins"), HasSubstr("/two/games")));
}

TEST(Layout, TheChooserHasRoomForSummaryRulesAndAFullTopTenAt80By24) {
    const About game{.title = "A title that is as long as any",
                     .summary = "A summary that is long enough to take up two rows.",
                     .rules = "First rule.\n" + std::string(900, 'x')};
    Showcase showcase{.shelf = {.games = {{game, true}}}};
    for (std::int64_t rank = 1; rank <= 10; ++rank) {
        showcase.scores.push_back({.rank = rank, .player = "Ann", .assisted = true});
    }
    Canvas canvas{{80, 24}, {}};
    draw_chooser(canvas, showcase);
    for (const char* part : {"two rows.", "First rule.", "10  Ann", "* assisted"}) {
        EXPECT_THAT(text_of(canvas), HasSubstr(part));
    }
}

/// Every screen, with wide characters wherever a game can put them.
std::vector<Canvas> every_screen(Size size, Abilities abilities) {
    const std::string text = "山田 e\u0301 and a few more words, enough to need wrapping";
    Frame bare;
    bare.text(text);
    bare.status({{text, 1, 2}, {.name = "b", .text = text}});
    bare.ask({.text = text, .asks = Ask::number, .maximum = 9});
    Frame boarded = bare;
    boarded.board(Board{12, 9, {U'山', Role::enemy}});
    const std::vector<scores::Row> table(12, {.rank = 1, .player = text, .assisted = true});

    std::vector<Canvas> screens;
    for (const Scene& scene : {scene_of(bare), scene_of(boarded), scene_of({})}) {
        GameScreen screen;
        screen.draw_play(screens.emplace_back(size, abilities), scene);
        screen.draw_replay(screens.emplace_back(size, abilities), scene, {});
        screen.draw_ending(screens.emplace_back(size, abilities), scene,
                           {.lines = {text}, .table = table});
    }
    const About game{.title = text, .summary = text, .rules = text};
    draw_chooser(screens.emplace_back(size, abilities),
                 {.shelf = {.games = {{game, true}}, .rejects = {{text, text}}}, .scores = table});
    draw_dialog(screens.emplace_back(size, abilities), text, {30, 6});
    return screens;
}

TEST(Layout, AtAnySizeEveryRowIsAsWideAsTheScreenAndTheBoardIsOnIt) {
    for (const int width : {0, 1, 3, 7, 19, 51}) {
        for (const int height : {0, 1, 2, 4, 8, 13, 30}) {
            for (const Abilities abilities : {Abilities{}, as_window}) {
                for (const Canvas& canvas : every_screen({width, height}, abilities)) {
                    int used = 0;
                    for (const Tile& tile : canvas.tiles()) {
                        used += tile.is_covered() ? 0 : width_of(tile.glyph);
                    }
                    ASSERT_EQ(used, width * height) << text_of(canvas);
                    ASSERT_LE(canvas.board().area.right(), width);
                    ASSERT_LE(canvas.board().area.bottom(), height);
                }
            }
        }
    }
}

}  // namespace
}  // namespace host::ui::visual
