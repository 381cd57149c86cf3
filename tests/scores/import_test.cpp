#include "scores/import/import.hpp"

#include "score_folder.hpp"

namespace host::scores {
namespace {

class Import : public ScoreFolder {
protected:
    Imported bring_in(const About& game, std::string_view text, ImportOptions options = {}) const {
        test::write_text(scratch / "old.txt", text);
        return ImportFile{scratch / "old.txt", game, std::move(options)}.store(data);
    }
};

TEST_F(Import, ScoresAreMarkedAndTheGamesOwnFileFollows) {
    const Imported imported = bring_in(darts(), "name,score\nAnn,5\nAnn,5\nBob,7\n");
    EXPECT_EQ(imported.added, 3);
    EXPECT_EQ(ImportFile(scratch / "old.txt", darts(), {}).notes().at(0).text,
              "Passed over the heading \"name,score\".");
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
    result.row.variant = "hard";
    store(darts(), result);
    EXPECT_EQ(ImportFile(data.scores_file("darts"), darts(), {.variant = "old"}).store(data).added,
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
    EXPECT_EQ(bring_in(cave(), "12\n10\n", {.player = "importer"}).added, 1);
    EXPECT_EQ(bring_in(cave(), "12\n10\n").added, 0);
    EXPECT_EQ(bring_in(cave(), "3\n10\n").text.state, TextState::holds_better);
    EXPECT_THAT(select("SELECT player, details FROM high_scores WHERE rank = 1", 2),
                ElementsAre("importer|{\"hp\":10}"));
    EXPECT_EQ(text_of(cave()), "12\n10\n");
}

TEST_F(Import, AnotherNameOrVariantMakesAnotherScore) {
    for (const char* const label : {"a", "b"}) {
        EXPECT_EQ(bring_in(cave(), "12\n10\n", {.player = label}).added, 1);
        EXPECT_EQ(bring_in(darts(), "Ann\t5\n", {.variant = label}).added, 1);
    }
    EXPECT_EQ(bring_in(cave(), "12\n10\n", {.player = "b"}).added, 0);
    EXPECT_EQ(bring_in(darts(), "Ann\t5\n", {.variant = "b"}).added, 0);
    EXPECT_EQ(bring_in(cave(), "12\n10\n").added, 0);
    EXPECT_EQ(bring_in(darts(), "Ann\t5\n").added, 0);
    EXPECT_EQ(text_of(darts()), "Ann\t5\nAnn\t5\n");
}

TEST_F(Import, ScoresThatMissedTheGamesFileReachItWithTheNextScore) {
    for (const About& game : {darts(), cave()}) {
        create_directories(data.scores_file(game.id));
        EXPECT_EQ(bring_in(game, "Name,Score\nAnn,5\nBob,7\n").text.state, TextState::not_written);
        remove(data.scores_file(game.id));
        finish(game, "Cy", 1);
    }
    EXPECT_EQ(text_of(darts()), "Ann\t5\nBob\t7\nCy\t1\n");
    EXPECT_EQ(text_of(cave()), "7\n0\n");
    EXPECT_THAT(select("SELECT * FROM unlogged"), IsEmpty());
}

TEST_F(Import, LinesThatAMendedFileHasAlreadyAreNotAddedAgain) {
    put_text(darts(), "Ann,5\nBob,7\n");
    EXPECT_EQ(ImportFile(data.scores_file("darts"), darts(), {}).store(data).text.state,
              TextState::not_understood);
    put_text(darts(), "Ann\t5\n");
    finish(darts(), "Ann", 5);
    EXPECT_THAT(test::lines_of(text_of(darts())),
                testing::UnorderedElementsAre("Ann\t5", "Bob\t7", "Ann\t5"));
}

TEST_F(Import, ALostFileGetsTheLinesOfScoresThatWereStoredAlready) {
    finish(darts(), "Ann", 5);
    remove(data.scores_file("darts"));
    EXPECT_EQ(bring_in(darts(), "Ann\t5\n").added, 0);
    EXPECT_EQ(text_of(darts()), "Ann\t5\n");
}

TEST_F(Import, ItNeverChangesATablesOrder) {
    finish(darts(), "Ann", 5);
    bring_in({.id = "darts", .score_order = ScoreOrder::low_wins}, "Bob\t1\n");
    EXPECT_THAT(table({.game = "darts"}), ElementsAre("1 Ann 5", "2 Bob 1"));
}

TEST_F(Import, OptionsThatContradictTheFileAreRefused) {
    EXPECT_THROW(bring_in(cave(), "Name,Score\nAnn,5\n", {.player = "Bob"}), UsageError);
    EXPECT_THROW(bring_in(darts(), "Name,Score,Variant\nAnn,5,a\n", {.variant = "b"}), UsageError);
    EXPECT_THROW(bring_in(darts(), "5\n", {.pattern = "{score}"}), UsageError);
    EXPECT_THROW(bring_in(darts(), "Ann\t5\n", {.encoding = "klingon"}), UsageError);
    EXPECT_EQ(bring_in(darts(), "5\n", {.player = "Ann", .pattern = "{score}"}).added, 1);
}

TEST_F(Import, AnEncodingIsNamedAndNeverGuessedAndAMarkOutranksIt) {
    const std::string western = "Zo\xEB \x8A\t5\r\n";
    EXPECT_EQ(advice_of([&] { bring_in(darts(), western); }), AdviceKind::or_name_encoding);
    bring_in(darts(), western, {.encoding = "Windows-1252"});
    bring_in(darts(), "\uFEFFRenée\t6\n", {.encoding = "windows-1252"});
    bring_in(darts(), utf16_of("Bob\t7\n").substr(2), {.encoding = "utf-16le"});
    EXPECT_EQ(text_of(darts()), "Zoë Š\t5\nRenée\t6\nBob\t7\n");
}

TEST_F(Import, AFileThatIsMissingOrTooLargeIsNamed) {
    const auto failure = [&] {
        return error_of([&] { ImportFile(scratch / "old.txt", darts(), {}); });
    };
    EXPECT_THAT(failure(), HasSubstr("old.txt cannot be read"));
    test::write_text(scratch / "old.txt", "");
    resize_file(scratch / "old.txt", max_text_bytes + 1);
    EXPECT_THAT(failure(), HasSubstr("64 MiB"));
}

}  // namespace
}  // namespace host::scores
