#include "scores/import/import.hpp"

#include "score_folder.hpp"

namespace host::scores {
namespace {

class Import : public ScoreFolder {
protected:
    Imported bring_in(const About& game, std::string_view text) const {
        test::write_text(scratch / "old.txt", text);
        return import_scores(data, game, scratch / "old.txt", {.player = "importer"});
    }
};

TEST_F(Import, ScoresAreMarkedAndTheGamesOwnFileFollows) {
    const Imported imported = bring_in(darts(), "name,score\nAnn,5\nAnn,5\nBob,7\n");
    EXPECT_EQ(imported.added, 3);
    EXPECT_THAT(imported.headings, ElementsAre("name,score"));
    EXPECT_THAT(select("SELECT player, variant, outcome, assisted, source FROM high_scores", 5),
                ElementsAre("Bob||unknown|0|imported", "Ann||unknown|0|imported",
                            "Ann||unknown|0|imported"));
    EXPECT_EQ(text_of(darts()), "Ann\t5\nAnn\t5\nBob\t7\n");
}

TEST_F(Import, AFileThatHasGrownAddsOnlyItsNewLines) {
    bring_in(darts(), "Ann\t5\nBob\t7\n");
    EXPECT_EQ(bring_in(darts(), "Bob;7\r\nAnn;5\r\n").added, 0);
    const Imported grown = bring_in(darts(), "Ann\t5\nBob\t7\nAnn\t5\nCy\t1\n");
    EXPECT_EQ(grown.added, 2);
    EXPECT_EQ(grown.already_stored, 2);
    EXPECT_EQ(text_of(darts()), "Ann\t5\nBob\t7\nAnn\t5\nCy\t1\n");
}

TEST_F(Import, TheGamesOwnFileAddsOnlyWhatWasNotPlayedHere) {
    put_text(darts(), "Old\t9\n");
    Result result = run_of("Ann", 5);
    result.score.variant = "hard";
    store(darts(), result);
    EXPECT_EQ(import_scores(data, darts(), data.scores_file("darts"), {.player = "importer"}).added,
              1);
    EXPECT_EQ(text_of(darts()), "Old\t9\nAnn\t5\n");
}

TEST_F(Import, OneBadLineStoresNothing) {
    EXPECT_THAT(error_of([&] { bring_in(darts(), "Ann\t5\nBob\tmany\n"); }),
                AllOf(HasSubstr("old.txt"), HasSubstr("line 2")));
    EXPECT_FALSE(exists(data.root));
}

TEST_F(Import, ARowThatTheDatabaseRefusesStoresNothing) {
    finish(darts(), "Old", 1);
    edit(
        "CREATE TRIGGER no_bob BEFORE INSERT ON scores WHEN NEW.player = 'Bob' "
        "BEGIN SELECT RAISE(ABORT, 'no Bob'); END");
    EXPECT_THAT(error_of([&] { bring_in(darts(), "Ann\t5\nBob\t7\n"); }), HasSubstr("no Bob"));
    EXPECT_THAT(table({.game = "darts"}), ElementsAre("1 Old 1"));
    EXPECT_EQ(text_of(darts()), "Old\t1\n");
}

TEST_F(Import, ABestFileIsOneScoreWithItsDetails) {
    finish(cave(), "Ann", 9, {{"hp", 20}, {"steps", 3}});
    EXPECT_EQ(bring_in(cave(), "9\n20\n").added, 0);
    EXPECT_EQ(bring_in(cave(), "12\n10\n").added, 1);
    EXPECT_EQ(bring_in(cave(), "12\n10\n").added, 0);
    EXPECT_EQ(bring_in(cave(), "3\n10\n").text.state, TextState::holds_better);
    EXPECT_THAT(select("SELECT player, details FROM high_scores WHERE rank = 1", 2),
                ElementsAre("importer|{\"hp\":10}"));
    EXPECT_EQ(text_of(cave()), "12\n10\n");
}

TEST_F(Import, AFileThatIsMissingOrTooLargeIsNamed) {
    const auto failure = [&] {
        return error_of(
            [&] { import_scores(data, darts(), scratch / "old.txt", {.player = "importer"}); });
    };
    EXPECT_THAT(failure(), HasSubstr("old.txt cannot be read"));
    test::write_text(scratch / "old.txt", "");
    resize_file(scratch / "old.txt", max_text_bytes + 1);
    EXPECT_THAT(failure(), HasSubstr("64 MiB"));
}

}  // namespace
}  // namespace host::scores
