// The rules of Blocks.
#include "blocks/well.hpp"
#include "plugins/playing.hpp"

#include <gmock/gmock.h>

#include <climits>
#include <set>

namespace blocks {
namespace {

using namespace gamehost::v1_1;
using testing::ElementsAre;

std::vector<Place> places_of(const Board& board, Role role) {
    std::vector<Place> places;
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (board.at(x, y).role == role) {
                places.push_back({x, y});
            }
        }
    }
    return places;
}

std::vector<Place> falling(const Harness& game) {
    return places_of(game.board(1), Role::player);
}

char32_t letter_on(const Board& board) {
    const auto found = std::ranges::find_if(board, [](Cell cell) { return cell.glyph >= U'A'; });
    return found == board.end() ? U' ' : found->glyph;
}

/// A seed that deals `kind` first.
std::uint64_t seed_for(Kind kind) {
    std::uint64_t seed = 0;
    while (Well{seed}.piece().kind != kind) {
        ++seed;
    }
    return seed;
}

void press(Harness& game, const char* command, int times) {
    for (; times > 0; --times) {
        game.press(command);
    }
}

/// Counts against holes, height and ragged rows, and against blocking the last column
/// while it is spared for four rows at once.
int untidiness(const Stack& stack, bool spares_last_column) {
    int total = 0;
    for (int x = 0; x < well_width; ++x) {
        bool is_covered = false;
        for (int y = 0; y < well_height; ++y) {
            const bool is_filled = stack.at({x, y}).has_value();
            total += is_filled ? well_height - y : 0;
            total += is_filled && spares_last_column && x == well_width - 1 ? 15 : 0;
            total += is_covered && !is_filled ? 30 : 0;
            total += is_filled != (x == 0 || stack.at({x - 1, y})) ? 4 : 0;
            is_covered = is_covered || is_filled;
        }
    }
    return total;
}

Well after_best_drop(const Well& well, bool spares_last_column) {
    std::pair best{INT_MAX, well};
    Well turned = well;
    for (int turns = 0; turns < 4; ++turns, turned.turn(1)) {
        Well moved = turned;
        for (int step = 0; step < well_width; ++step) {
            moved.shift({-1, 0});
        }
        for (int step = 0; step < well_width; ++step, moved.shift({1, 0})) {
            Well dropped = moved;
            dropped.drop();
            const bool is_early = spares_last_column && (dropped.rows() - well.rows()) % 4 != 0;
            const int cost = untidiness(dropped.stack(), spares_last_column) + (is_early ? 200 : 0);
            if (cost < best.first) {
                best = {cost, dropped};
            }
        }
    }
    return best.second;
}

int ticks_to_fall_five_rows(Well well) {
    int ticks = 0;
    for (const int top = well.piece().corner.y; well.piece().corner.y < top + 5; ++ticks) {
        well.tick();
    }
    return ticks;
}

TEST(Blocks, TheWellStandsBetweenTheHeldPieceAndTheNext) {
    const Harness game;
    EXPECT_EQ(game.board(0).title, "Hold");
    EXPECT_EQ(game.board(1).width(), 10);
    EXPECT_EQ(game.board(1).height(), 20);
    EXPECT_EQ(game.board(2).title, "Next");
}

TEST(Blocks, EachBagOfSevenHasEveryShapeInAnOrderOfItsOwn) {
    Well well{1};
    std::set<std::vector<Kind>> bags;
    for (int count = 0; count < 3; ++count) {
        std::vector<Kind> bag;
        for (; bag.size() < 7; well = after_best_drop(well, false)) {
            bag.push_back(well.piece().kind);
        }
        EXPECT_THAT(bag, testing::UnorderedElementsAreArray(kinds));
        bags.insert(bag);
    }
    EXPECT_EQ(bags.size(), 3);
}

TEST(Blocks, EachShapeHasItsOwnColourAndLetter) {
    std::set<Color> colors;
    std::set<char32_t> letters;
    for (const Kind kind : kinds) {
        const Harness game{{.seed = seed_for(kind)}};
        const Place place = falling(game).at(3);
        colors.insert(game.board(1).look(place.x, place.y).fill);
        letters.insert(letter_on(game.board(1)));
    }
    EXPECT_EQ(colors.size(), 7);
    EXPECT_EQ(letters.size(), 7);
}

TEST(Blocks, APieceMovesAsFarAsTheWallsAndTurnsBothWays) {
    Harness game{{.seed = seed_for(Kind::t)}};
    EXPECT_THAT(falling(game), ElementsAre(Place{4, 0}, Place{3, 1}, Place{4, 1}, Place{5, 1}));
    game.press("Rotate");
    EXPECT_THAT(falling(game), ElementsAre(Place{4, 0}, Place{4, 1}, Place{5, 1}, Place{4, 2}));
    press(game, "rotate-back", 2);
    press(game, "left", 9);
    EXPECT_THAT(falling(game), ElementsAre(Place{1, 0}, Place{0, 1}, Place{1, 1}, Place{1, 2}));
    press(game, "right", 12);
    game.press("down");
    EXPECT_THAT(falling(game), ElementsAre(Place{9, 1}, Place{8, 2}, Place{9, 2}, Place{9, 3}));
}

TEST(Blocks, ATurnAgainstAWallOrTheFloorIsNudgedFree) {
    Harness game{{.seed = seed_for(Kind::i)}};
    game.press("rotate");
    press(game, "left", 9);
    game.press("rotate");
    EXPECT_THAT(falling(game), ElementsAre(Place{0, 2}, Place{1, 2}, Place{2, 2}, Place{3, 2}));
    press(game, "down", 20);
    game.press("rotate");
    EXPECT_THAT(falling(game), ElementsAre(Place{1, 16}, Place{1, 17}, Place{1, 18}, Place{1, 19}));
}

TEST(Blocks, ADropLocksThePieceWhereItsGhostWas) {
    Harness game;
    for (int pieces = 0; pieces < 3; ++pieces) {
        const std::vector<Place> ghost = places_of(game.board(1), Role::none);
        ASSERT_EQ(ghost.size(), 4);
        EXPECT_EQ(game.board(1).look(ghost[0].x, ghost[0].y).shape, Shape::outline);
        game.press("drop");
        EXPECT_THAT(places_of(game.board(1), Role::wall), testing::IsSupersetOf(ghost));
    }
}

TEST(Blocks, ALandedPieceLocksAfterHalfASecondAndMovingItDelaysThatButNotForEver) {
    for (const bool is_moved : {false, true}) {
        Harness game;
        press(game, "down", 20);
        int ticks = 0;
        for (; places_of(game.board(1), Role::wall).empty() && ticks < 100; ++ticks) {
            press(game, ticks % 2 == 0 ? "left" : "right", is_moved ? 1 : 0);
            game.tick();
        }
        EXPECT_EQ(ticks, is_moved ? 10 + 15 : 10);
        EXPECT_EQ(game.about().tick_period_ms, 50);
    }
}

TEST(Blocks, HoldTakesTheNextPieceAndExchangesOnlyOnceUntilOneLocks) {
    Harness game;
    const char32_t first = letter_on(game.board(1));
    const char32_t second = letter_on(game.board(2));
    press(game, "hold", 2);
    EXPECT_EQ(letter_on(game.board(0)), first);
    EXPECT_EQ(letter_on(game.board(1)), second);
    game.press("drop");
    const char32_t third = letter_on(game.board(1));
    game.press("hold");
    EXPECT_EQ(letter_on(game.board(0)), third);
    EXPECT_EQ(letter_on(game.board(1)), first);
}

TEST(Blocks, RowsScoreByTheirCountAndTheLevelAndEachTenRaiseTheSpeed) {
    const std::array points{0, 100, 300, 500, 800};
    std::set<int> counts;
    Well well{1};
    int ticks = ticks_to_fall_five_rows(well);
    EXPECT_EQ(ticks, 5 * 20);
    while (!well.is_full() && well.rows() < (counts.size() < 5 ? 100 : 20)) {
        const Well before = std::exchange(well, after_best_drop(well, !counts.contains(4)));
        const int cleared = well.rows() - before.rows();
        counts.insert(cleared);
        EXPECT_EQ(well.points() - before.points(),
                  points.at(static_cast<std::size_t>(cleared)) * (1 + before.rows() / 10));
        if (well.rows() / 10 > before.rows() / 10) {
            const int slower = std::exchange(ticks, ticks_to_fall_five_rows(well));
            EXPECT_LT(ticks, slower);
        }
    }
    EXPECT_THAT(counts, ElementsAre(0, 1, 2, 3, 4));
    EXPECT_GT(well.level(), 1);
}

TEST(Blocks, TheRowsAboveAFullOneMoveDown) {
    Stack stack;
    stack.add({Kind::i, {0, 18}});
    stack.add({Kind::i, {4, 18}});
    EXPECT_EQ(stack.add({Kind::o, {8, 18}}), 1);
    EXPECT_EQ(stack.at({9, 19}), Kind::o);
    EXPECT_FALSE(stack.at({9, 18}));
    EXPECT_FALSE(stack.at({0, 19}));
}

TEST(Blocks, TheGameIsNotLostWhileTheTopRowIsEmpty) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Harness game{{.seed = seed}};
        while (!game.is_over()) {
            game.press("drop");
        }
        EXPECT_NE(row_text(game.board(1), 0), "..........") << seed;
    }
}

TEST(Blocks, AFullWellLosesAndAnUnknownCommandIsToldTheKnownOnes) {
    Harness game;
    game.send("spin");
    EXPECT_THAT(test::refusal(game), testing::HasSubstr("rotate-back"));
    for (int pieces = 0; pieces <= 20 && !game.is_over(); ++pieces) {
        game.send("drop");
    }
    EXPECT_EQ(game.score().outcome, Outcome::lost);
}

}  // namespace
}  // namespace blocks
