// The layout that the terminal and the window share.
#include "picture.hpp"
#include "ui/visual/chooser_screen.hpp"
#include "ui/visual/dialogs.hpp"
#include "ui/visual/form.hpp"
#include "ui/visual/game_screen.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace host::ui::visual {
namespace {

using testing::HasSubstr;
using testing::Not;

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

TEST(Layout, ShowsEachPartOfAFrameExceptWhatIsHiddenOrForPlain) {
    Frame frame = frame_with_player({8, 8}, {1, 1});
    frame.text("Seen by all.");
    frame.text("Only in plain.", Audience::plain);
    frame.error("Not that way.");
    frame.action({.command = "cheat", .keys = "c", .hidden = true});
    const std::string screen = played(frame);
    for (const char* part :
         {"Demo", "r1  ·   @   ·", "Health", "3/10", "Seen by all.", "Not that way.", "g onward"}) {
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
        const ShownRun run = run_of(frame_with_player({100, 100}, player));
        Canvas text{{80, 24}, {}};
        screen.draw_play(text, run);
        const std::string rows = text_of(text);
        const std::string_view to_player = std::string_view{rows}.substr(0, rows.find('@'));
        ASSERT_THAT(rows, HasSubstr("@"));
        EXPECT_THAT(to_player.substr(to_player.rfind('\n')),
                    HasSubstr("r" + std::to_string(player.y) + " "));

        Canvas shapes{{80, 24}, as_window};
        GameScreen{}.draw_play(shapes, run);
        ASSERT_EQ(shapes.boards().size(), 1);
        EXPECT_THAT(shapes.boards().front().cells,
                    testing::Contains(testing::Field(&Appearance::role, Role::player)));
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

Frame frame_with_boards(Size first, Size second) {
    Frame frame;
    frame.board(Board{first.width, first.height, {U'#', Role::enemy}});
    frame.board(Board{second.width, second.height, {U'%', Role::enemy}});
    frame.action({"go"});
    return frame;
}

TEST(Layout, BoardsStandSideBySideWhereTheyFitAndElseAreStacked) {
    EXPECT_THAT(played(frame_with_boards({5, 5}, {5, 5})), testing::ContainsRegex("# +│  │ +%"));
    const std::string stacked = played(frame_with_boards({30, 4}, {30, 4}));
    EXPECT_EQ(std::ranges::count(stacked, '#'), 120);
    EXPECT_EQ(std::ranges::count(stacked, '%'), 120);
    EXPECT_LT(stacked.rfind('#'), stacked.find('%'));
    const std::string unequal = played(frame_with_boards({28, 15}, {4, 4}));
    EXPECT_EQ(std::ranges::count(unequal, '#'), 28 * 15);
    EXPECT_EQ(std::ranges::count(unequal, '%'), 16);
}

TEST(Layout, AWindowIsGivenEveryBoard) {
    Canvas canvas{{100, 30}, as_window};
    GameScreen{}.draw_play(canvas, run_of(frame_with_boards({10, 10}, {4, 4})));
    ASSERT_EQ(canvas.boards().size(), 2);
    EXPECT_EQ(canvas.boards()[0].size, (Size{10, 10}));
    EXPECT_EQ(canvas.boards()[1].size, (Size{4, 4}));
    EXPECT_LT(canvas.boards()[0].pixels.right(), canvas.boards()[1].pixels.x);
}

TEST(Layout, ActionsThatHaveNoKeyAreOneKeyAway) {
    Frame frame;
    for (int action = 0; action < 40; ++action) {
        frame.action({std::to_string(action)});
    }
    EXPECT_THAT(played(frame, {150, 40}), HasSubstr("^K more"));
}

TEST(Layout, APromptNamesTheActionsBesideIt) {
    Frame frame;
    frame.ask({.text = "Bet?", .asks = Ask::number, .maximum = 9});
    EXPECT_THAT(played(frame), Not(HasSubstr("^K")));
    frame.action({"fold", "Fold", "f"});
    frame.action({"raise"});
    EXPECT_THAT(played(frame), HasSubstr("^K more: Fold, raise"));
}

TEST(Layout, ALabelHasTheWholeRowAndThenAnEllipsis) {
    const std::string label = std::string(66, 'x') + " north";
    Frame frame;
    frame.action({"a", label, "a"});
    frame.action({.command = "quit", .keys = "q", .quits = true});
    EXPECT_THAT(played(frame), testing::AllOf(HasSubstr(label), HasSubstr("q quit")));
    EXPECT_THAT(played(frame, {60, 24}), HasSubstr("x…"));
}

TEST(Layout, ALabelDoesNotRepeatTheNameOfItsKey) {
    Frame frame;
    frame.action({"up", "", "up"});
    frame.action({"down", "dive", "down"});
    EXPECT_THAT(played(frame, {80, 24}, {.unicode = false}), HasSubstr("Up   Down dive"));
}

TEST(Layout, AFormRepeatsTheSelectedSummaryOnlyIfItsRowCutsItShort) {
    const auto screen_for = [](const std::string& summary) {
        Canvas canvas{{80, 24}, {}};
        draw_form(canvas, {.rows = {{"size", "9", summary}}});
        return text_of(canvas);
    };
    EXPECT_THAT(screen_for(std::string(50, 'x') + " ends here"), HasSubstr("ends here"));
    const std::string whole = screen_for("squares across");
    EXPECT_EQ(whole.find("across"), whole.rfind("across"));
}

TEST(Layout, EveryStatusValueIsShownOrCounted) {
    for (const Size squares : {Size{}, Size{6, 4}, Size{38, 10}}) {
        for (const int count : {30, 500}) {
            Frame frame;
            frame.board(Board{squares.width, squares.height});
            frame.status(Status(static_cast<std::size_t>(count), {"$", 1, 20}));
            const std::string screen = played(frame);
            const auto shown = std::ranges::count(screen, '$');
            EXPECT_GE(shown, 30) << screen;
            EXPECT_EQ(
                screen.find("… " + std::to_string(count - shown) + " more") != std::string::npos,
                count == 500)
                << screen;
        }
    }
}

TEST(Layout, ADialogOfAnyLengthHasItsTitleAndNoSpareRows) {
    for (const int rows : {1, 2, 3}) {
        Canvas canvas{{80, 24}, {}};
        EXPECT_EQ(draw_dialog(canvas, "Keys", {30, rows}).height, rows);
        EXPECT_THAT(text_of(canvas), HasSubstr("Keys"));
    }
}

/// Keeps the first picture that it is given, and then closes.
class Snapshot final : public Surface {
public:
    explicit Snapshot(std::string& text) : text_{text} {}

    [[nodiscard]] Abilities abilities() const override { return {}; }
    [[nodiscard]] Size size() const override { return {80, 24}; }
    void present(const Canvas& canvas) override { text_ = text_of(canvas); }
    InputEvent next(Deadline /*deadline*/) override {
        return {text_.empty() ? InputEvent::Kind::timed_out : InputEvent::Kind::closed};
    }

private:
    std::string& text_;
};

TEST(Layout, AMenuWrapsALongLabelAndKeepsItApartFromItsKey) {
    std::string screen;
    Display display{std::make_unique<Snapshot>(screen)};
    pick(display, [](Canvas&) {}, "Keys", {{std::string(68, 'x') + " north", {key_of(U'a')}}});
    EXPECT_THAT(screen, testing::AllOf(HasSubstr("x  a"), HasSubstr("north")));
}

TEST(Layout, TextThatATickRepeatsIsLoggedOnce) {
    ShownRun run;
    const auto rows_after = [&](session::Cause arrival, const char* text) {
        const About game;
        runner::Step step;
        step.frame.text(text);
        session::View view{game, step};
        view.cause = arrival;
        run.update(view);
        return run.log.earlier(80, 9, Style::plain).size() +
               run.log.latest(80, 9, Style::plain).size();
    };
    EXPECT_EQ(rows_after(session::Cause::command, "Go."), 1);
    EXPECT_EQ(rows_after(session::Cause::tick, "Go."), 1);
    EXPECT_EQ(rows_after(session::Cause::tick, "Hit."), 2);
    EXPECT_EQ(rows_after(session::Cause::command, "Hit."), 3);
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
    draw_chooser(canvas, {.list = {.folders = {"/one/plugins", "/two/games"}}});
    EXPECT_THAT(text_of(canvas),
                testing::AllOf(HasSubstr("/one/plugins"), HasSubstr("/two/games")));
}

TEST(Layout, TheChooserHasRoomForSummaryRulesAndAFullTopTenAt80By24) {
    const About game{.title = "A title that is as long as any",
                     .summary = "A summary that is long enough to take up two rows.",
                     .rules = "First rule.\n" + std::string(900, 'x')};
    ChooserState state{.list = {.games = {{game, true}}}};
    for (std::int64_t rank = 1; rank <= 10; ++rank) {
        state.scores.push_back({.rank = rank, .player = "Ann", .assisted = true});
    }
    Canvas canvas{{80, 24}, {}};
    draw_chooser(canvas, state);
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
    Frame twice = boarded;
    twice.board(Board{3, 20});
    Board looks{3, 2};
    looks.look(0, 0) = {.label = "山田", .shape = Shape::tile, .marked = true};
    looks.look(2, 1) = {.shape = Shape::box};
    looks.title = text;
    looks.grid = true;
    twice.board(looks);
    ShownRun story = run_of(boarded);
    story.game.transcript = true;
    const std::vector<scores::Row> table(12, {.rank = 1, .player = text, .assisted = true});

    std::vector<Canvas> screens;
    for (const ShownRun& run : {run_of(bare), run_of(boarded), run_of(twice), run_of({}), story}) {
        GameScreen screen;
        screen.draw_play(screens.emplace_back(size, abilities), run);
        screen.draw_replay(screens.emplace_back(size, abilities), run, {});
        screen.draw_ending(screens.emplace_back(size, abilities), run,
                           {.lines = {text}, .table = table});
    }
    const About game{.title = text, .summary = text, .rules = text};
    draw_chooser(screens.emplace_back(size, abilities),
                 {.list = {.games = {{game, true}}, .problems = {{text, text}}}, .scores = table});
    draw_dialog(screens.emplace_back(size, abilities), text, {30, 6});
    return screens;
}

int tiles_used(const Canvas& canvas) {
    int used = 0;
    for (const Tile& tile : canvas.tiles()) {
        used += tile.is_covered() ? 0 : display_width(tile.glyph);
    }
    return used;
}

TEST(Layout, AtAnySizeEveryRowIsAsWideAsTheScreenAndTheBoardIsOnIt) {
    for (const int width : {0, 1, 3, 7, 19, 51}) {
        for (const int height : {0, 1, 2, 4, 8, 13, 30}) {
            for (const Abilities abilities : {Abilities{}, as_window}) {
                for (const Canvas& canvas : every_screen({width, height}, abilities)) {
                    ASSERT_EQ(tiles_used(canvas), width * height) << text_of(canvas);
                    for (const BoardPicture& board : canvas.boards()) {
                        ASSERT_LE(board.pixels.right(), width * abilities.tile.width);
                        ASSERT_LE(board.pixels.bottom(), height * abilities.tile.height);
                    }
                }
            }
        }
    }
}

}  // namespace
}  // namespace host::ui::visual
