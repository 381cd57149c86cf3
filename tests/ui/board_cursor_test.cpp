// Where the keyboard's cursor is, and when it shows.
#include "ui/visual/board_cursor.hpp"

#include "picture.hpp"
#include "ui/visual/hint_marks.hpp"

#include <gmock/gmock.h>

namespace host::ui::visual {
namespace {

class Cursor : public testing::Test {
protected:
    static Board clickable(int side, std::string command) {
        Board board{side, side};
        board.click.command = std::move(command);
        return board;
    }

    void show(std::vector<Board> boards, const std::vector<Action>& actions = {}) {
        run.next = Next::wait();
        run.boards = std::move(boards);
        run.bindings = bind_keys(actions, run.boards);
        cursor.follow(run);
    }

    /// What a click under the cursor would send.
    [[nodiscard]] std::string aimed_at() const {
        return run.cursor ? command_of_click(run, *run.cursor, false) : "no cursor";
    }

    ShownRun run;
    BoardCursor cursor;
};

TEST_F(Cursor, StopsAtTheEdgesAndKeepsItsPlaceWhileNoClickIsTaken) {
    show({clickable(5, "{x} {y}")});
    EXPECT_EQ(aimed_at(), "3 3");
    for (const Key key : {Key::end, Key::right, Key::up}) {
        cursor.press(run, key);
    }
    show({Board{5, 5}});
    EXPECT_EQ(aimed_at(), "no cursor");
    show({clickable(5, "{x} {y}")});
    EXPECT_EQ(aimed_at(), "5 2");
    show({clickable(3, "{x} {y}")});
    EXPECT_EQ(aimed_at(), "3 2");
}

TEST_F(Cursor, TabGoesRoundTheBoardsThatTakeClicks) {
    show({clickable(1, "take"), Board{1, 1}, clickable(1, "put")});
    for (const char* command : {"take", "put", "take"}) {
        EXPECT_EQ(aimed_at(), command);
        cursor.press(run, Key::tab);
    }
}

TEST_F(Cursor, WaitsForTabIfTheGameUsesTheArrows) {
    show({clickable(1, "dig")}, {{"north", "", "up"}});
    EXPECT_FALSE(cursor.press(run, Key::up));
    for (const char* command : {"no cursor", "dig", "no cursor"}) {
        EXPECT_EQ(aimed_at(), command);
        cursor.press(run, Key::tab);
    }
}

TEST_F(Cursor, AHintForASecondClickIsNotGreenAndTheLegendPointsToItsKey) {
    Board field = clickable(3, "open {x} {y}");
    field.second_click = {"flag {x} {y}", "flag", "f"};
    show({field});
    run.board_numbers = {0};
    const auto fill_for = [&](std::string command) {
        mark_hint(run, {.command = std::move(command), .cells = {{0, 1, 1}}}, true);
        return run.boards.front().look(1, 1).fill;
    };
    EXPECT_EQ(fill_for("open 2 2"), Color::green);
    EXPECT_EQ(fill_for("flag 2 2"), Color::orange);
    const Lines legend = play_page(Canvas{{80, 24}, {}}, run).legend;
    EXPECT_EQ(legend.back().back(), (Span{" flag", Style::good, key_of(U'f')}));
}

TEST_F(Cursor, TheLegendNamesTheKeyOfAHiddenClickWhileTheCursorShows) {
    Board board{3, 3};
    board.click = {.command = "{x}", .label = "drop", .hidden = true};
    show({board}, {{"1", "", "1"}});
    EXPECT_THAT(text_of(canvas_of(run)), testing::HasSubstr("Enter drop"));
    show({board}, {{"north", "", "up"}});
    EXPECT_THAT(text_of(canvas_of(run)), testing::Not(testing::HasSubstr("drop")));
}

TEST_F(Cursor, NoClickAnswersAQuestionForAName) {
    run.prompt.asks = Ask::name;
    show({clickable(1, "dig")});
    EXPECT_EQ(command_of_click(run, {}, false), "");
}

}  // namespace
}  // namespace host::ui::visual
