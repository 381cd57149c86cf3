#include <gamehost/plain.hpp>

#include <gmock/gmock.h>

namespace {

using namespace gamehost;

TEST(Plain, PrintsBlocksInOrderAndAddsNothingToAPrompt) {
    Frame frame;
    frame.status({{.name = "Health", .value = 3, .maximum = 5}, {.name = "Shield", .text = "Off"}});
    frame.text("One\nTwo");
    frame.text("");
    frame.text("\n");
    frame.prompt("> ");
    EXPECT_EQ(to_plain(frame), "Health: 3   Shield: Off\nOne\nTwo\n\n> ");
}

TEST(Plain, KeepsHintsErrorsAndVisualBlocksOutOfTheStory) {
    Frame frame;
    frame.text("plain", Audience::plain);
    frame.text("visual", Audience::visual);
    frame.hint("hint");
    frame.error("error");
    EXPECT_EQ(to_plain(frame), "plain\n");
    EXPECT_EQ(to_plain(frame, TextKind::hint), "hint\n");
    EXPECT_EQ(to_plain(frame, TextKind::error), "error\n");
}

TEST(Plain, ABoardKeepsTrailingSpacesAndAlignsItsLabels) {
    Board board{3, 2};
    board.at(0, 1).glyph = U'@';
    EXPECT_EQ(to_plain(board), "   \n@  \n");
    board.column_labels = "ABC";
    board.row_labels = {"é", "10"};
    EXPECT_EQ(to_plain(board), "   ABC\n   ---\n é|   \n10|@  \n");
}

TEST(Plain, LabelsArePrintedInColumnsAsWideAsTheWidest) {
    Board board{3, 2, {U'.'}};
    board.title = "Tiles";
    board.look(0, 0).label = "2";
    board.look(1, 1).label = "128";
    EXPECT_EQ(to_plain(board), "Tiles\n  2   .   .\n  . 128   .\n");
    board.column_labels = "aéc";
    board.row_labels = {"1", "2"};
    EXPECT_EQ(to_plain(board),
              "Tiles\n    a   é   c\n  -----------\n1|  2   .   .\n2|  . 128   .\n");
}

TEST(Plain, ColoursShapesLinesAndClicksChangeNothing) {
    Board board{2, 1, {U'o'}};
    board.look(0, 0) = {.ink = v1_1::Color::red, .shape = v1_1::Shape::disc, .marked = true};
    board.grid = true;
    board.click = {"{x}"};
    EXPECT_EQ(to_plain(board), "oo\n");
}

TEST(Plain, GlyphsOfEveryLengthBecomeUtf8) {
    Board board{3, 1};
    board.at(0, 0).glyph = U'é';
    board.at(1, 0).glyph = U'♥';
    board.at(2, 0).glyph = U'🐉';
    EXPECT_EQ(to_plain(board), "é♥🐉\n");
}

TEST(Plain, ABoardWithNoColumnsIsEmptyLines) {
    EXPECT_EQ(to_plain(Board{0, 2}), "\n\n");
}

}  // namespace
