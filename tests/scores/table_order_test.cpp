// A table keeps its order and its layout, whatever a later library of the same id says.
#include "score_folder.hpp"

namespace host::scores {
namespace {

using TableOrder = ScoreFolder;

About reversed_darts() {
    return {.id = "darts", .title = "Homework", .score_order = ScoreOrder::low_wins};
}

TEST_F(TableOrder, ALibraryWithAnotherOrderChangesNothingAndIsTold) {
    finish(darts(), "Ann", 10);
    EXPECT_FALSE(finish(darts(), "Bob", 20).disagreement);
    const Receipt receipt = finish(reversed_darts(), "Cy", 5);
    EXPECT_EQ(receipt.rank, 3);
    EXPECT_EQ(receipt.disagreement.value_or(Disagreement{}).table, darts());
    EXPECT_EQ(receipt.disagreement.value_or(Disagreement{}).game, reversed_darts());
    EXPECT_THAT(Store{data}.games(), ElementsAre(darts()));
}

TEST_F(TableOrder, ALibraryWithAnotherLayoutWritesTheTablesLayout) {
    finish(cave(), "Ann", 1, {{"hp", 4}});
    About other = cave();
    other.best_details = {"steps", "hp"};
    EXPECT_TRUE(finish(other, "Bob", 2, {{"steps", 9}, {"hp", 5}}).disagreement);
    EXPECT_EQ(text_of(cave()), "2\n5\n");
    other.score_layout = ScoreLayout::log;
    EXPECT_TRUE(finish(other, "Cy", 3, {{"hp", 6}}).disagreement);
    EXPECT_EQ(text_of(cave()), "3\n6\n");
}

TEST_F(TableOrder, ANewTitleIsTakenAndSoIsAnyOrderWhileThereAreNoScores) {
    finish(darts(), "Ann", 10);
    finish({.id = "darts", .title = "Darts 2"}, "Bob", 20);
    EXPECT_EQ(Store{data}.games().at(0).title, "Darts 2");
    edit("DELETE FROM scores");
    EXPECT_FALSE(finish(reversed_darts(), "Cy", 5).disagreement);
    EXPECT_THAT(Store{data}.games(), ElementsAre(reversed_darts()));
}

}  // namespace
}  // namespace host::scores
