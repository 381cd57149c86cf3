// That Minesweeper needs no guess.
#include "mines/hint.hpp"
#include "mines/laying.hpp"
#include "mines/logic.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <string>

namespace mines {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// In `squares`, * is a mine, # another covered square, and anything else an open one. None of
/// those may be blank.
Field field_of(std::size_t width, const std::string& squares) {
    Field field{width, squares.size() / width};
    for (Square square = 0; square < field.size(); ++square) {
        if (squares[square] == '*') {
            field.toggle_mine(square);
        }
    }
    for (Square square = 0; square < field.size(); ++square) {
        if (squares[square] != '*' && squares[square] != '#') {
            field.open(square);
        }
    }
    return field;
}

/// The covered squares of a small field that are safe in every layout which fits its numbers. This
/// shares nothing with the Reasoner.
std::vector<Square> certainly_safe(const Field& field) {
    std::vector<Square> covered;
    for (Square square = 0; square < field.size(); ++square) {
        if (field.cover(square) != Cover::open) {
            covered.push_back(square);
        }
    }
    std::vector<std::pair<unsigned, int>> numbers;
    for (Square square = 0; square < field.size(); ++square) {
        unsigned beside = 0;
        for (std::size_t bit = 0; bit < covered.size(); ++bit) {
            beside |= std::ranges::count(field.around(square), covered[bit]) > 0 ? 1U << bit : 0;
        }
        if (field.cover(square) == Cover::open) {
            numbers.emplace_back(beside, field.mines_around(square));
        }
    }
    numbers.emplace(numbers.begin(), ~0U, field.mine_count());
    unsigned maybe_mined = 0;
    for (unsigned layout = 0; layout < 1U << covered.size(); ++layout) {
        const bool fits = std::ranges::all_of(numbers, [&](const auto& number) {
            return std::popcount(layout & number.first) == number.second;
        });
        maybe_mined |= fits ? layout : 0;
    }
    std::vector<Square> safe;
    for (std::size_t bit = 0; bit < covered.size(); ++bit) {
        if ((maybe_mined >> bit & 1U) == 0) {
            safe.push_back(covered[bit]);
        }
    }
    return safe;
}

TEST(MinesLogic, OneNumberProvesAMineAndThenAnotherASafeSquare) {
    const Field field = field_of(4, "1*1#");
    Reasoner reasoner{field};
    const Deduction first = reasoner.deduce().value();
    EXPECT_THAT(first.mined, ElementsAre(1));
    EXPECT_THAT(first.proof, ElementsAre(0));
    reasoner.learn(first);
    const Deduction second = reasoner.deduce().value();
    EXPECT_THAT(second.safe, ElementsAre(3));
    EXPECT_THAT(second.proof, ElementsAre(2));
}

TEST(MinesLogic, TwoNumbersProveWhatNeitherDoes) {
    const Field field = field_of(4,
                                 "*##*"
                                 "11##");
    const Deduction step = Reasoner{field}.deduce().value();
    EXPECT_THAT(step.safe, ElementsAre(2, 6));
    EXPECT_THAT(step.proof, UnorderedElementsAre(4, 5));
}

TEST(MinesLogic, TheCountOfMinesProvesWhatNoNumberTouches) {
    const Field field = field_of(3, "1*#");
    Reasoner reasoner{field};
    reasoner.learn(reasoner.deduce().value());
    const Deduction step = reasoner.deduce().value();
    EXPECT_THAT(step.safe, ElementsAre(2));
    EXPECT_THAT(step.proof, IsEmpty());
}

TEST(MinesLogic, AHintIsTheFirstStepThatThePlayerHasNotTaken) {
    using gamehost::v1_1::Hint;
    Field field = field_of(4, "1*1#");
    EXPECT_EQ(hint_for(field), (Hint{"flag 2 1", "The 1 at (1,1) proves that (2,1) is a mine."}));
    field.toggle_flag(1);
    EXPECT_EQ(hint_for(field), (Hint{"open 4 1", "The 1 at (3,1) proves that (4,1) is safe."}));
}

TEST(MinesLogic, ATossUpProvesNothingWhateverIsFlagged) {
    Field field = field_of(2, "*#11");
    field.toggle_flag(0);
    EXPECT_FALSE(Reasoner{field}.deduce());
}

TEST(MinesLaying, ACrowdedSmallBoardNeedsNoGuessFromAnyFirstSquare) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Field field{5, 4};
        gamehost::Random random{seed};
        lay_mines(field, most_mines(field), seed % 20, random);
        EXPECT_EQ(field.mine_count(), 6);
        EXPECT_EQ(field.mines_around(seed % 20), 0);
        while (!field.is_cleared()) {
            const std::vector<Square> safe = certainly_safe(field);
            ASSERT_THAT(safe, testing::Not(IsEmpty())) << seed;
            std::ranges::for_each(safe, [&](Square square) { field.open(square); });
        }
    }
}

TEST(MinesLaying, AnExpertBoardIsClearedByStepsThatAreAllTrue) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Field field{30, 16};
        gamehost::Random random{seed};
        lay_mines(field, 99, seed * 101, random);
        EXPECT_EQ(field.mine_count(), 99);
        Reasoner reasoner{field};
        while (const auto step = reasoner.deduce()) {
            EXPECT_TRUE(
                std::ranges::all_of(step->mined, [&](Square it) { return field.has_mine(it); }));
            std::ranges::for_each(step->safe, [&](Square square) { field.open(square); });
            reasoner.learn(*step);
        }
        EXPECT_TRUE(field.is_cleared()) << seed;
    }
}

}  // namespace
}  // namespace mines
