#include "scores/text/export.hpp"

#include "score_folder.hpp"

namespace host::scores {
namespace {

using Export = ScoreFolder;

TEST_F(Export, ItGivesWhatTheGamesOwnFileHolds) {
    for (const About& game : {darts(), cave()}) {
        EXPECT_EQ(export_text(data, game), "");
        finish(game, "Ann", 5, {{"hp", 1}});
        finish(game, "Bob", 9, {{"hp", 2}});
        finish(game, "Cy", 9, {{"hp", 3}});
        EXPECT_EQ(export_text(data, game), text_of(game));
    }
    EXPECT_EQ(export_text(data, cave()), "9\n2\n");
}

TEST_F(Export, ANameEditedIntoAnOddStateStaysOneField) {
    finish(darts(), "Ann", 5);
    edit("UPDATE scores SET player = CAST(x'41091b0aff' AS TEXT)");
    EXPECT_EQ(export_text(data, darts()), "A????\t5\n");
}

TEST_F(Export, AnEarlierExportIsReplaced) {
    finish(darts(), "Ann", 5);
    export_to_file(data, darts(), scratch / "out.txt");
    finish(darts(), "Bob", 6);
    EXPECT_EQ(export_to_file(data, darts(), scratch / "out.txt"), 2);
    EXPECT_EQ(test::read_text(scratch / "out.txt"), "Ann\t5\nBob\t6\n");
}

TEST_F(Export, ARecordThatIsNotStoredIsNeverReplaced) {
    finish(cave(), "Ann", 5);
    test::write_text(scratch / "best.txt", "9\n1\n");
    EXPECT_EQ(advice_of([&] { export_to_file(data, cave(), scratch / "best.txt"); }),
              AdviceKind::import_or_remove);
    EXPECT_EQ(test::read_text(scratch / "best.txt"), "9\n1\n");
}

TEST_F(Export, WhatTheDatabaseCannotGiveBackIsNeverReplaced) {
    finish(darts(), "Ann", 5);
    finish(golf(), "Bob", 70);
    put_text(darts(), "Old\t9\nAnn\t5\n");
    test::write_text(scratch / "essay.txt", "My essay\n");
    test::write_text(scratch / "class.txt", "Old Pupil\t14\n");
    const std::vector<std::pair<Path, std::string>> cases{
        {data.root / "scores" / ".." / "scores.db", "belongs to the score database"},
        {scratch / "essay.txt", "not a score file"},
        {scratch / "class.txt", "does not have for darts"},
        {data.scores_file("darts"), "does not have for darts"},
        {data.scores_file("golf"), "does not have for darts"},
    };
    for (const auto& [file, cause] : cases) {
        const std::string before = test::read_text(file);
        EXPECT_THAT(error_of([&, &to = file] { export_to_file(data, darts(), to); }),
                    HasSubstr(cause));
        EXPECT_EQ(test::read_text(file), before);
    }
    EXPECT_THAT(error_of([&] { export_to_file(data, darts(), data.root / "scores.db-journal"); }),
                HasSubstr("belongs to the score database"));
}

TEST_F(Export, ALineThatWasDueIsNotAddedAgainToARewrittenFile) {
    put_text(darts(), "rubbish\n");
    const Result result = run_of("Ann", 5);
    ASSERT_EQ(store(darts(), result).text.state, TextState::not_understood);
    remove(data.scores_file("darts"));
    export_to_file(data, darts(), data.scores_file("darts"));
    store(darts(), result);
    EXPECT_EQ(text_of(darts()), "Ann\t5\n");
}

}  // namespace
}  // namespace host::scores
