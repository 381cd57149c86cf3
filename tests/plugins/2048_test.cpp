// The rules of 2048.
#include "2048/grid.hpp"
#include "plugins/playing.hpp"

#include <gmock/gmock.h>
#include <gamehost/words.hpp>

#include <map>
#include <numeric>
#include <set>

namespace tiles {
namespace {

using namespace gamehost::v1_1;
using testing::HasSubstr;

constexpr std::array<std::pair<const char*, Direction>, 4> commands{{{"left", Direction::left},
                                                                     {"Right", Direction::right},
                                                                     {"UP", Direction::up},
                                                                     {" down ", Direction::down}}};

Grid shown(const Harness& game) {
    Grid grid;
    for (int place = 0; int& tile : grid.squares) {
        tile = parse_number<int>(game.look(place % 4, place / 4).label).value_or(0);
        ++place;
    }
    return grid;
}

/// How well a grid keeps its large tiles in one corner, after the best of so many more moves. It
/// looks ahead with the game's own chance, so it knows which tiles will come.
std::pair<double, std::size_t> best_move(  // NOLINT(misc-no-recursion)
    const Grid& grid, const Random& random, int depth) {
    constexpr std::array weights{4096., 2048., 1024., 512., 32., 64., 128., 256.,
                                 16.,   8.,    4.,    2.,   0.,  0.,  0.,   1.};
    if (depth == 0) {
        return {std::inner_product(weights.begin(), weights.end(), grid.squares.begin(), 0.), 0};
    }
    std::pair<double, std::size_t> best{-1, 0};
    for (std::size_t index = 0; index < commands.size(); ++index) {
        if (Grid after = grid.slid(commands[index].second); after != grid) {
            Random later = random;
            after.add_tile(later);
            best = std::max(best, {best_move(after, later, depth - 1).first, index});
        }
    }
    return best;
}

TEST(Tiles, ThePairNearestTheWallMergesFirstAndATileMergesOnce) {
    for (auto [line, expected, points] :
         std::vector<std::tuple<Line, Line, int>>{{{2, 2, 2, 2}, {4, 4, 0, 0}, 8},
                                                  {{4, 2, 2, 0}, {4, 4, 0, 0}, 4},
                                                  {{2, 2, 4, 8}, {4, 4, 8, 0}, 4},
                                                  {{2, 2, 2, 0}, {4, 2, 0, 0}, 4},
                                                  {{0, 8, 0, 8}, {16, 0, 0, 0}, 16},
                                                  {{2, 4, 0, 2}, {2, 4, 2, 0}, 0}}) {
        EXPECT_EQ(slide_line(line), points);
        EXPECT_EQ(line, expected);
    }
}

TEST(Tiles, EachDirectionSlidesToItsOwnWall) {
    const Grid grid{{0, 0, 0, 0, 0, 0, 2, 0}};
    EXPECT_EQ(grid.slid(Direction::left).squares[4], 2);
    EXPECT_EQ(grid.slid(Direction::right).squares[7], 2);
    EXPECT_EQ(grid.slid(Direction::up).squares[2], 2);
    EXPECT_EQ(grid.slid(Direction::down).squares[14], 2);
}

TEST(Tiles, ItStartsWithTwoTilesOfWhichOneInTenIsAFour) {
    std::map<int, int> counts;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        for (const int tile : shown(Harness{{.seed = seed}}).squares) {
            ++counts[tile];
        }
    }
    EXPECT_EQ(counts[2] + counts[4], 1000);
    EXPECT_EQ(counts[0], 7000);
    EXPECT_NEAR(counts[4], 100, test::tolerance(1000, 0.1));
}

TEST(Tiles, AMoveAddsOneTileUnlessItChangesNothingAndTheLastOneLoses) {
    Harness game{{.seed = 3}};
    Random random{3};
    int refused = 0;
    while (!game.is_over()) {
        const auto [command, direction] = random.pick(commands);
        const Grid before = shown(game);
        const Grid slid = before.slid(direction);
        const std::int64_t points = game.score().value;
        game.send(command);
        const Grid after = shown(game);
        int added = 0;
        for (std::size_t place = 0; place < slid.squares.size(); ++place) {
            added += slid.squares[place] != after.squares[place] ? 1 : 0;
        }
        EXPECT_EQ(added, slid == before ? 0 : 1);
        EXPECT_EQ(test::refusal(game).empty(), slid != before);
        EXPECT_EQ(game.score().value, points + slid.points);
        refused += slid == before ? 1 : 0;
    }
    EXPECT_GT(refused, 0);
    EXPECT_TRUE(shown(game).is_stuck());
    EXPECT_EQ(game.score().outcome, Outcome::lost);
}

TEST(Tiles, AFullGridIsStuckOnlyIfNoNeighboursAreEqual) {
    Grid grid{{2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4, 4, 2, 4, 2}};
    EXPECT_TRUE(grid.is_stuck());
    grid.squares[11] = grid.squares[15] = 8;
    EXPECT_FALSE(grid.is_stuck());
}

TEST(Tiles, PlayGoesOnPast2048AndEndsAsAWinAndEachValueHasItsOwnFill) {
    Random random{1};
    Harness game{{.seed = 1}};
    Grid grid;
    grid.add_tile(random);
    grid.add_tile(random);
    std::map<std::string, Color> fills;
    while (grid.largest() < 2048) {
        const auto [command, direction] = commands.at(best_move(grid, random, 3).second);
        game.send(command);
        grid = grid.slid(direction);
        grid.add_tile(random);
        for (const Look& look : game.board().looks()) {
            fills[look.label] = look.fill;
        }
    }
    EXPECT_THAT(game.output(), HasSubstr("You made 2048"));
    ASSERT_FALSE(game.is_over());
    while (!game.is_over()) {
        game.send(test::any_answer(game, random));
    }
    EXPECT_EQ(game.score().outcome, Outcome::won);
    std::set<Color> distinct;
    for (const auto& [label, fill] : fills) {
        distinct.insert(fill);
    }
    EXPECT_EQ(distinct.size(), 1 + 11);
}

TEST(Tiles, AnUnknownCommandIsToldTheKnownOnes) {
    Harness game;
    const Grid before = shown(game);
    game.send("sideways");
    EXPECT_THAT(test::refusal(game), HasSubstr("left, right, up, down"));
    EXPECT_EQ(shown(game), before);
}

}  // namespace
}  // namespace tiles
