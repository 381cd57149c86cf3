// Minesweeper's rules.
#include "mines/laying.hpp"
#include "plugins/playing.hpp"

#include <gmock/gmock.h>

namespace mines {
namespace {

using namespace gamehost::v1_1;
using test::refusal;
using testing::HasSubstr;

/// The usual game once its middle is open, and beside it the same field with nothing hidden.
class Mines : public testing::Test {
protected:
    Mines() {
        Random random{seed};
        lay_mines(field, 10, 40, random);
        game.send("OPEN  5\t5");
    }

    void send(const std::string& verb, Square square) {
        game.send(verb + " " + std::to_string(square % 9 + 1) + " " +
                  std::to_string(square / 9 + 1));
    }

    [[nodiscard]] Cell cell(Square square) const { return game.board().data()[square]; }

    template <typename Test>
    [[nodiscard]] Square first_that(const Test& test) const {
        for (Square square = 0; square < field.size(); ++square) {
            if (test(square)) {
                return square;
            }
        }
        throw std::logic_error{"the field has no such square"};
    }

    /// An open 1 with a covered neighbour that is safe, and its neighbour that has a mine or none.
    [[nodiscard]] std::pair<Square, Square> a_one_and_neighbour(bool has_mine) const {
        const Square one = first_that([&](Square square) {
            return cell(square).glyph == U'1' && field.count_around(square, Cover::covered) > 1;
        });
        return {one, first_that([&](Square square) {
                    return std::ranges::count(field.around(one), square) == 1 &&
                           cell(square).role == Role::fog && field.has_mine(square) == has_mine;
                })};
    }

    static constexpr std::uint64_t seed = 2;
    Field field{9, 9};
    Harness game{{.seed = seed}};
};

TEST_F(Mines, AnOpenSquareCountsTheMinesBesideItAndABlankOneOpensItsNeighbours) {
    EXPECT_EQ(cell(40).glyph, U' ');
    for (Square square = 0; square < 81; ++square) {
        int mines = 0;
        bool touches_blank = false;
        for (Square other = 0; other < 81; ++other) {
            const auto is_near = [](Square a, Square b) { return a <= b + 1 && b <= a + 1; };
            if (is_near(square % 9, other % 9) && is_near(square / 9, other / 9)) {
                mines += field.has_mine(other) ? 1 : 0;
                touches_blank = touches_blank || cell(other).glyph == U' ';
            }
        }
        EXPECT_EQ(cell(square).role != Role::fog, touches_blank);
        EXPECT_EQ(cell(square).glyph, touches_blank ? U" 12345678"[mines] : U'#');
    }
}

TEST_F(Mines, OpeningEverySafeSquareWinsWithTheCommandsUsed) {
    int commands = 1;
    for (Square square = 0; square < field.size(); ++square) {
        if (!field.has_mine(square) && cell(square).role == Role::fog) {
            send("open", square);
            ++commands;
        }
    }
    EXPECT_EQ(game.score(), (Score{.value = commands, .outcome = Outcome::won}));
    EXPECT_EQ(game.about().score_order, ScoreOrder::low_wins);
    EXPECT_EQ(game.about().undo, Undo::forbidden);
}

TEST_F(Mines, OpeningAMineLosesShowsThemAllAndIsNotRanked) {
    const Square safe = a_one_and_neighbour(false).second;
    send("flag", safe);
    send("open", a_one_and_neighbour(true).second);
    EXPECT_EQ(cell(safe).glyph, U'X');
    EXPECT_EQ(game.score().outcome, Outcome::lost);
    EXPECT_FALSE(game.score().ranked);
    EXPECT_EQ(std::ranges::count(game.board(), Role::hazard, &Cell::role), 10);
}

TEST_F(Mines, AFlagGuardsItsSquareUntilItIsTakenOff) {
    const Square mine = a_one_and_neighbour(true).second;
    send("flag", mine);
    EXPECT_EQ(cell(mine), (Cell{U'F', Role::fog}));
    EXPECT_EQ(test::stat_of(game, "Mines left").value, 9);
    send("open", mine);
    EXPECT_THAT(refusal(game), HasSubstr("has a flag"));
    send("flag", mine);
    EXPECT_EQ(cell(mine), (Cell{U'#', Role::fog}));
    EXPECT_EQ(game.score().value, 3);
}

TEST_F(Mines, ANumberOpensItsOtherNeighboursOnceItsFlagsArePlaced) {
    const auto [one, mine] = a_one_and_neighbour(true);
    send("open", one);
    EXPECT_THAT(refusal(game), HasSubstr("as many flags"));
    send("flag", mine);
    send("open", one);
    for (const Square neighbour : field.around(one)) {
        EXPECT_EQ(cell(neighbour).role == Role::fog, neighbour == mine);
    }
}

TEST_F(Mines, ANumberWithAWrongFlagOpensTheMine) {
    const auto [one, safe] = a_one_and_neighbour(false);
    send("flag", safe);
    send("open", one);
    EXPECT_EQ(game.score().outcome, Outcome::lost);
    EXPECT_EQ(std::ranges::count(game.board(), U'!', &Cell::glyph), 1);
}

TEST_F(Mines, ABadCommandSaysWhyAndIsNotCounted) {
    for (const auto& [command, why] : std::vector<std::pair<const char*, const char*>>{
             {"", "Type open X Y"},
             {"dig 1 1", "Type open X Y"},
             {"open 1", "Type open X Y"},
             {"open 1 2 3", "Type open X Y"},
             {"open -1 2", "Type open X Y"},
             {"open 0 1", "off the board, which is 9 by 9"},
             {"flag 1 10", "off the board"},
             {"flag 5 5", "takes no flag"},
             {"open 5 5", "nothing left"}}) {
        game.send(command);
        EXPECT_THAT(refusal(game), HasSubstr(why)) << command;
    }
    EXPECT_EQ(game.score().value, 1);
}

TEST_F(Mines, AHintNamesTheNumbersThatProveItAndTakesWrongFlagsOff) {
    for (Square square = 0; square < field.size(); ++square) {
        send("flag", square);
    }
    EXPECT_THAT(
        game.hint().reason,
        testing::MatchesRegex(R"(The . at \(.,.\).* that \(.,.\) is safe. Take its flag off.)"));
    for (int moves = 0; moves < 200 && !game.is_over(); ++moves) {
        game.send(game.hint().command);
    }
    EXPECT_EQ(game.score().outcome, Outcome::won);
}

TEST(MinesSetup, FollowingTheHintsWinsACrowdedBoard) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Harness game{{.seed = seed, .options = {{"mines", 27}}}};
        while (!game.is_over()) {
            game.send(game.hint().command);
            ASSERT_EQ(refusal(game), "") << seed;
        }
        EXPECT_EQ(game.score().outcome, Outcome::won) << seed;
    }
}

TEST(MinesSetup, AClickOpensAndASecondClickFlags) {
    Harness game{{.options = {{"width", 30}, {"height", 16}, {"mines", 99}}}};
    game.second_click(0, 15);
    game.click(29, 0);
    EXPECT_EQ(game.look(0, 15).shape, Shape::flag);
    EXPECT_EQ(game.board().at(29, 0).glyph, U' ');
    EXPECT_EQ(game.score().variant, "30 by 16 with 99");
}

TEST(MinesSetup, TooManyMinesAreRefusedWithTheMostThatFit) {
    EXPECT_NO_THROW((Harness{{.options = {{"mines", 27}}}}));
    EXPECT_THAT(
        [] {
            Harness({.options = {{"mines", 28}}});
        },
        testing::ThrowsMessage<BadSetup>(HasSubstr("9 by 9 takes at most 27")));
}

}  // namespace
}  // namespace mines
