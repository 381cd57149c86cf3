// How boards look, how they fit the screen, and where their cells are.
#include "picture.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace host::ui::visual {
namespace {

using testing::HasSubstr;

constexpr Abilities without_colour{.colour = false};
constexpr Abilities in_ascii{.unicode = false, .colour = false};

ShownRun run_with(std::vector<Board> boards) {
    Frame frame;
    for (Board& board : boards) {
        frame.board(std::move(board));
    }
    frame.status({{"Moves", 3}});
    frame.action({"go"});
    return run_of(std::move(frame));
}

/// The tiles whose middles lead to each cell, by board, column and row.
std::map<std::array<int, 3>, Rect> cells_on(const Canvas& canvas) {
    std::map<std::array<int, 3>, Rect> cells;
    for (int y = 0; y < canvas.size().height; ++y) {
        for (int x = 0; x < canvas.size().width; ++x) {
            const Target target = canvas.target_at({x + 0.5, y + 0.5});
            if (const auto* const found = std::get_if<BoardCell>(&target)) {
                const std::array key{found->board, found->cell.x, found->cell.y};
                Rect& area = cells.try_emplace(key, Rect{x, y}).first->second;
                area = {area.x, area.y, x + 1 - area.x, y + 1 - area.y};
            }
        }
    }
    return cells;
}

std::string text_in(const Canvas& canvas, Rect area) {
    std::u32string text;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            text += canvas.at({x, y}).glyph;
        }
    }
    return to_utf8(text);
}

TEST(Boards, ASmallOneGrowsWithTheScreenAndItsCellsStaySquare) {
    const ShownRun run = run_with({Board{8, 8}});
    for (const auto& [screen, rows] : {std::pair{Size{80, 14}, 1}, {{80, 24}, 2}, {{120, 34}, 3}}) {
        const auto cells = cells_on(canvas_of(run, screen));
        ASSERT_EQ(cells.size(), 64);
        for (const auto& [key, area] : cells) {
            EXPECT_EQ(area.size(), (Size{2 * rows, rows}));
        }
    }
}

TEST(Boards, EachLabelIsWholeAndWhereItsCellIsClicked) {
    Board board{4, 4};
    const auto label_of = [](int x, int y) { return std::to_string(4 << (4 * y + x)); };
    for (int place = 0; place < 16; ++place) {
        board.look(place % 4, place / 4) = {
            .label = label_of(place % 4, place / 4), .fill = Color::orange, .shape = Shape::tile};
    }
    for (const bool grid : {false, true}) {
        board.grid = grid;
        for (const Size screen : {Size{80, 24}, {40, 10}}) {
            for (const Abilities abilities : {Abilities{}, in_ascii}) {
                const Canvas canvas = canvas_of(run_with({board}), screen, abilities);
                const auto cells = cells_on(canvas);
                ASSERT_EQ(cells.size(), 16) << text_of(canvas);
                for (const auto& [key, area] : cells) {
                    EXPECT_THAT(text_in(canvas, area), HasSubstr(label_of(key[1], key[2])));
                }
            }
        }
    }
}

TEST(Boards, InAWindowTheFirstAndLastPixelOfACellLeadToIt) {
    const Canvas canvas = canvas_of(run_with({Board{30, 16}}), {112, 35}, as_window);
    const Rect pixels = canvas.boards().front().pixels;
    const int side = pixels.width / 30;
    EXPECT_EQ(pixels.height, 16 * side);
    for (int x = 0; x < 30; ++x) {
        for (const double within : {0.5, side - 0.5}) {
            const Position position{(pixels.x + x * side + within) / as_window.tile.width,
                                    (pixels.y + 15 * side + within) / as_window.tile.height};
            EXPECT_EQ(canvas.target_at(position), (Target{BoardCell{0, {x, 15}}}));
        }
    }
}

TEST(Boards, AWellOfTwentyRowsAndTwoTitledBoardsFit80By24) {
    Board held{4, 2};
    held.title = "Hold";
    Board next{4, 8};
    next.title = "Next";
    const Canvas canvas = canvas_of(run_with({held, Board{10, 20}, next}));
    const auto cells = cells_on(canvas);
    EXPECT_EQ(cells.size(), 8 + 200 + 32);
    EXPECT_EQ(cells.at({1, 9, 19}).size(), (Size{2, 1}));
    EXPECT_THAT(text_of(canvas), testing::ContainsRegex("Hold .* Next .*Moves"));
}

TEST(Boards, AGridHasALineBetweenEachTwoCells) {
    Board board{3, 3};
    board.grid = true;
    EXPECT_THAT(text_of(canvas_of(run_with({board}))), HasSubstr("├───────┼───────┼───────┤"));
    EXPECT_THAT(text_of(canvas_of(run_with({board}), {80, 24}, in_ascii)),
                HasSubstr("+-------+-------+-------+"));
}

TEST(Boards, TheCursorIsKeptInViewAndShowsInTheText) {
    ShownRun run = run_with({Board{100, 100}});
    run.cursor = BoardCell{0, {70, 90}};
    const Canvas canvas = canvas_of(run, {80, 24}, in_ascii);
    EXPECT_EQ(text_in(canvas, cells_on(canvas).at({0, 70, 90})), " <");
}

/// A cell's characters and their styles, which is all of it that is not colour.
std::string uncoloured(const Look& look, Cell cell, Size screen, Abilities abilities,
                       bool has_cursor = false) {
    Board board{3, 3};
    board.set(1, 1, cell, look);
    ShownRun run = run_with({board});
    run.cursor = has_cursor ? std::optional{BoardCell{0, {1, 1}}} : std::nullopt;
    const Canvas canvas = canvas_of(run, screen, abilities);
    const Rect area = cells_on(canvas).at({0, 1, 1});
    return text_in(canvas, area) +
           (canvas.at({area.x, area.y}).style == Style::selected ? "!" : "");
}

TEST(Boards, NeitherAShapeNorAMarkNorTheCursorIsToldByColourAlone) {
    for (const Size screen : {Size{30, 6}, {80, 12}, {80, 16}}) {
        std::set<std::string> shapes;
        for (std::uint32_t shape = GH_SHAPE_BLOCK; shape <= GH_SHAPE_SHIP_LEFT; ++shape) {
            const Look look{.shape = static_cast<Shape>(shape)};
            EXPECT_TRUE(shapes.insert(uncoloured(look, {}, screen, {})).second) << shape;
        }
        for (std::uint32_t shape = 0; shape <= GH_SHAPE_SHIP_LEFT; ++shape) {
            for (const Abilities abilities : {Abilities{}, in_ascii}) {
                const auto seen = [&](bool marked, bool has_cursor) {
                    return uncoloured(
                        {.fill = Color::blue, .shape = static_cast<Shape>(shape), .marked = marked},
                        {U'x'}, screen, abilities, has_cursor);
                };
                EXPECT_EQ(
                    (std::set{seen(false, false), seen(true, false), seen(false, true)}).size(), 3)
                    << "shape " << shape << " in " << screen.height << " rows";
            }
        }
    }
}

TEST(Boards, WithoutColourADiscShowsItsGlyph) {
    EXPECT_THAT(uncoloured({.shape = Shape::disc}, {U'R'}, {80, 24}, without_colour),
                HasSubstr("R"));
}

TEST(Boards, WithoutColourAShapeWhoseGlyphIsADotIsNotTakenForTheFloor) {
    for (const Abilities& abilities : {without_colour, in_ascii}) {
        EXPECT_EQ(uncoloured({.shape = Shape::ring}, {U'.', Role::exit}, {80, 24}, abilities),
                  uncoloured({.shape = Shape::ring}, {U' ', Role::exit}, {80, 24}, abilities));
    }
}

TEST(Boards, ThePlayersRoomIsShownWholeHoweverLongTheNarration) {
    Board board{29, 30, {U'#', Role::wall}};
    for (int place = 0; place < 27 * 15; ++place) {
        board.at(1 + place % 27, 14 + place / 27) = {U'.', Role::floor};
    }
    for (const int row : {14, 21, 28}) {
        Frame frame;
        Board with_player = board;
        with_player.at(14, row) = {U'@', Role::player};
        frame.board(with_player);
        frame.text("1\n2\n3\n4\n5\n6\n7\n8\n9");
        frame.action({"go"});
        const auto cells = cells_on(canvas_of(run_of(frame)));
        EXPECT_TRUE(cells.contains({0, 1, 14}) && cells.contains({0, 27, 28})) << "row " << row;
    }
}

}  // namespace
}  // namespace host::ui::visual
