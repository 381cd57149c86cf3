#include "plugins/playing.hpp"

#include <gmock/gmock.h>

namespace {

using namespace gamehost::v1_1;
using testing::ElementsAre;

void drop_in_turn(Harness& game, std::string_view columns) {
    for (const char column : columns) {
        game.send({&column, 1});
        ASSERT_EQ(test::refusal(game), "");
    }
}

/// Looks along every line of the board, square by square.
bool shows_four_of(char32_t glyph, const Board& board) {
    const auto has_line = [&](int x, int y, int across, int down) {
        int length = 0;
        for (; board.contains(x, y) && board.at(x, y).glyph == glyph; x += across, y += down) {
            ++length;
        }
        return length >= 4;
    };
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (has_line(x, y, 1, 0) || has_line(x, y, 0, 1) || has_line(x, y, 1, 1) ||
                has_line(x, y, 1, -1)) {
                return true;
            }
        }
    }
    return false;
}

TEST(Four, DiscsFallToTheBottomAndTheSeatsTakeTurns) {
    Harness game;
    EXPECT_EQ(game.turn(), Seat::first);
    drop_in_turn(game, "441");
    EXPECT_EQ(game.turn(), Seat::second);
    EXPECT_THAT(test::board_rows(game),
                ElementsAre(".......", ".......", ".......", ".......", "...O...", "X..X..."));
    EXPECT_NE(game.look(3, 4).ink, game.look(3, 5).ink);
    EXPECT_NE(game.look(3, 4).shape, game.look(3, 5).shape);
}

TEST(Four, TheOpponentCanGoFirstAndThePlayerIsStillRed) {
    Harness game{{.options = {{"first", 1}}}};
    EXPECT_EQ(game.turn(), Seat::second);
    drop_in_turn(game, "1212121");
    EXPECT_EQ(game.score().outcome, Outcome::lost);
    EXPECT_EQ(game.score().headline, "Yellow wins");
    EXPECT_FALSE(game.score().ranked);
}

TEST(Four, AClickAnywhereInAColumnDropsADiscDownIt) {
    Harness game;
    game.click(6, 0);
    game.click(6, 5);
    EXPECT_EQ(game.board().at(6, 5).glyph, U'X');
    EXPECT_EQ(game.board().at(6, 4).glyph, U'O');
}

TEST(Four, AWinIsRankedByThePlayersDiscsAndItsLineIsMarked) {
    Harness game;
    drop_in_turn(game, "771122334");
    EXPECT_EQ(game.score(), (Score{.value = 5, .outcome = Outcome::won, .headline = "Red wins"}));
    EXPECT_EQ(std::ranges::count(game.board().looks(), true, &Look::marked), 4);
    EXPECT_TRUE(game.look(0, 5).marked && game.look(3, 5).marked);
}

TEST(Four, ItEndsExactlyWhenTheBoardShowsFourInALine) {
    Random random{1};
    for (int run = 0; run < 60; ++run) {
        for (Harness game; !game.is_over();) {
            game.send(random.pick(game.commands()));
            ASSERT_EQ(game.score().outcome == Outcome::won, shows_four_of(U'X', game.board()));
            ASSERT_EQ(game.score().outcome == Outcome::lost, shows_four_of(U'O', game.board()));
        }
    }
}

TEST(Four, AFullBoardIsADraw) {
    Harness game;
    drop_in_turn(game, "547125662261271266215743771576315353334444");
    EXPECT_EQ(game.score().outcome, Outcome::draw);
    EXPECT_FALSE(game.score().ranked);
}

TEST(Four, AFullColumnOrAnyOtherLineIsRefusedAndTakesNoTurn) {
    Harness game;
    drop_in_turn(game, "444444");
    EXPECT_THAT(game.commands(), ElementsAre("3", "5", "2", "6", "1", "7"));
    const std::string key = game.key();
    for (const char* line : {"4", "0", "8", "12", "", "x"}) {
        game.send(line);
        EXPECT_NE(test::refusal(game), "") << line;
        EXPECT_EQ(game.key(), key);
        EXPECT_EQ(game.turn(), Seat::first);
    }
    game.send(" 3 ");
    EXPECT_NE(game.key(), key);
    game.send("QUIT");
    EXPECT_EQ(game.score().outcome, Outcome::quit);
}

}  // namespace
