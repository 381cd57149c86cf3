// `scores`, `export` and `import`, through the real host.
#include "host_test.hpp"

#include <gmock/gmock.h>

#include <memory>

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ScoreCommands : public test::HostTest {
protected:
    std::string bring_in(const std::string& game, std::string_view text) const {
        test::write_text(scratch / "old.txt", text);
        return output_of({"import", game, "old.txt"});
    }

    /// Ann's played 11 and Bob's assisted one in GridWorld, and two imported scores.
    void fill_gridworld() const {
        output_of({"play", "gridworld", "--name", "Ann"}, winning_walk);
        output_of({"play", "gridworld", "--name", "Bob", "--seed", "1"}, winning_walk);
        bring_in("gridworld", "山田\t15\nAnn\t13\n");
        scratch.sql("UPDATE scores SET played_at = '2026-03-01T14:05:09Z'");
    }
};

TEST_F(ScoreCommands, TheTableIsRankedMarkedAndAligned) {
    fill_gridworld();
    EXPECT_EQ(output_of({"scores", "GridWorld"}),
              "GridWorld\n"
              "Rank  Player  Score  Date (UTC)  ID  Notes\n"
              "   1  Ann        11  2026-03-01   1  won\n"
              "   2  Bob        11  2026-03-01   2  won, assisted\n"
              "   3  Ann        13  2026-03-01   4  imported\n"
              "   4  山田       15  2026-03-01   3  imported\n");
}

TEST_F(ScoreCommands, FiltersApplyToCsvAndJson) {
    fill_gridworld();
    EXPECT_EQ(output_of({"scores", "gridworld", "--unassisted", "--top", "2", "--csv"}),
              "id,game,variant,rank,player,score,outcome,assisted,details,source,played_at\n"
              "1,gridworld,,1,Ann,11,won,0,{},played,2026-03-01T14:05:09Z\n"
              "4,gridworld,,3,Ann,13,unknown,0,{},imported,2026-03-01T14:05:09Z\n");
    std::string json = output_of({"scores", "gridworld", "--player", "Bob", "--json"});
    std::erase_if(json, [](char byte) { return byte == ' ' || byte == '\n'; });
    EXPECT_EQ(json,
              R"([{"id":2,"game":"gridworld","variant":"","rank":2,"player":"Bob","score":11,)"
              R"("outcome":"won","assisted":true,"details":{},"source":"played",)"
              R"("played_at":"2026-03-01T14:05:09Z"}])");
}

TEST_F(ScoreCommands, TenScoresAreShownUnlessMoreAreAskedFor) {
    std::string text;
    for (int score = 0; score < 12; ++score) {
        text += "Ann\t" + std::to_string(score) + "\n";
    }
    bring_in("wtk", text);
    EXPECT_EQ(test::lines_of(output_of({"scores", "wtk", "--csv"})).size(), 1 + 10);
    EXPECT_EQ(test::lines_of(output_of({"scores", "wtk", "--csv", "--top", "50"})).size(), 1 + 12);
}

TEST_F(ScoreCommands, WithNoGameEachGamesBestIsShown) {
    bring_in("gridworld", "Slow\t20\nQuick\t12\n");
    bring_in("wtk", "Weak\t1\nStrong\t9\n");
    EXPECT_THAT(output_of({"scores"}),
                AllOf(HasSubstr("gridworld     1  Quick"), HasSubstr("wtk           1  Strong"),
                      Not(HasSubstr("Slow")), Not(HasSubstr("Weak"))));
}

TEST_F(ScoreCommands, AGameWithNoScoresIsNoErrorAndMakesNoDatabase) {
    EXPECT_EQ(output_of({"scores", "gridworld"}), "GridWorld has no scores yet.\n");
    EXPECT_EQ(output_of({"scores", "--json"}), "[]\n");
    EXPECT_EQ(output_of({"export", "erebor"}), "");
    EXPECT_FALSE(exists(scratch.data().database()));
}

TEST_F(ScoreCommands, TheScoresOfARemovedGameAreShownExportedAndSuggested) {
    bring_in("gridworld", "Ann\t20\nBob\t12\n");
    scratch.sql("UPDATE games SET id = 'labyrinth'; UPDATE scores SET game = 'labyrinth'");
    EXPECT_THAT(output_of({"scores", "labyrinth"}), HasSubstr("1  Bob"));
    EXPECT_EQ(output_of({"export", "labyrinth"}), "Ann\t20\nBob\t12\n");
    for (const auto& [typed, meant] : {std::pair{"labirinth", "labyrinth"}, {"erebro", "erebor"}}) {
        const test::Finished finished = scratch.gamehost({"scores", typed});
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, HasSubstr(std::string{"Did you mean \""} + meant));
    }
}

TEST_F(ScoreCommands, ANameCannotBecomeAFormula) {
    bring_in("wtk", "=1+1\t-1\n@sum(A1)\t-2\na;=2\t-3\n\"Lee\", Ann\t-4\n");
    EXPECT_THAT(output_of({"scores", "wtk", "--csv"}),
                AllOf(HasSubstr(",'=1+1,-1,"), HasSubstr(",'@sum(A1),-2,"),
                      HasSubstr(",\"a;'=2\",-3,"), HasSubstr(R"(,"""Lee"", Ann",-4,)")));
}

TEST_F(ScoreCommands, NothingEditedIntoARowReachesTheTerminalRaw) {
    bring_in("wtk", "Ann\t1\n");
    const std::string odd = "CAST(x'1b5b324ac29bff' AS TEXT)";
    scratch.sql("UPDATE scores SET player = " + odd + ", variant = " + odd + ", played_at = " +
                odd + R"(, details = '{"\u001b": 1}'; UPDATE games SET title = )" + odd);
    for (const std::vector<std::string>& words :
         std::vector<std::vector<std::string>>{{"scores"},
                                               {"scores", "wtk"},
                                               {"scores", "--json"},
                                               {"scores", "--csv"},
                                               {"export", "wtk"}}) {
        EXPECT_THAT(output_of(words), AllOf(HasSubstr("[2J"), Not(HasSubstr("\x1b")),
                                            Not(HasSubstr("\xc2\x9b")), Not(HasSubstr("\xff"))));
    }
}

TEST_F(ScoreCommands, AnExportImportsAsNothingNew) {
    fill_gridworld();
    output_of({"export", "gridworld", "--output", "copy.txt"});
    EXPECT_EQ(test::read_text(scratch / "copy.txt"),
              test::read_text(scratch.data().scores_file("gridworld")));
    EXPECT_EQ(output_of({"import", "gridworld", "copy.txt"}),
              "Imported 0 scores into GridWorld. 4 were stored already.\n");
}

TEST_F(ScoreCommands, AnImportCanBeGivenAVariantAndAName) {
    test::write_text(scratch / "old.txt", "12\n10\n");
    output_of({"import", "erebor", "old.txt", "--name", "Ann", "--variant", "hard"});
    EXPECT_EQ(scratch.sql("SELECT player, variant FROM high_scores"), "Ann|hard\n");
    EXPECT_THAT(error_of(2, {"import", "wtk", "old.txt", "--name", "Ann"}), HasSubstr("--name"));
}

TEST_F(ScoreCommands, ANamedDataFolderThatIsMissingIsAnError) {
    for (const std::string command : {"verify", "export"}) {
        EXPECT_THAT(error_of(1, {command, "wtk", "--data-dir", "typo"}),
                    HasSubstr("typo does not exist"));
    }
}

TEST_F(ScoreCommands, ReadingMakesNoDataFolderAndNamesTheMissingOne) {
    test::write_text(scratch / "old.txt", "Ann\t1\n");
    for (test::Words words : std::vector<test::Words>{{"scores"},
                                                      {"scores", "wtk", "--json"},
                                                      {"list"},
                                                      {"info", "wtk"},
                                                      {"paths"},
                                                      {"replay", "1"},
                                                      {"resume"},
                                                      {"export", "wtk"},
                                                      {"verify"},
                                                      {"import", "wtk", "old.txt", "--dry-run"}}) {
        words.insert(words.end(), {"--data-dir", "typo"});
        EXPECT_THAT(scratch.gamehost(words).err, HasSubstr("typo does not exist")) << words[0];
        EXPECT_FALSE(exists(scratch / "typo")) << words[0];
    }
    EXPECT_EQ(output_of({"scores", "--json", "--data-dir", "typo"}), "[]\n");
}

TEST_F(ScoreCommands, AMissingDataFolderThatTheVariableNamesIsNamedWhereScoresAreRead) {
    const auto run_with_typo = [&](test::Words words) {
        test::Command command = scratch.command(std::move(words));
        command.environment["GAMEHOST_DATA_DIR"] = scratch / "typo";
        return test::run(command);
    };
    for (const std::string command : {"scores", "saves", "verify"}) {
        const test::Finished finished = run_with_typo({command});
        EXPECT_THAT(finished.err, HasSubstr("typo does not exist. Check GAMEHOST_DATA_DIR."));
        EXPECT_EQ(finished.status, 0) << command;
    }
    EXPECT_EQ(run_with_typo({"list"}).err, "");
    EXPECT_FALSE(exists(scratch / "typo"));
}

TEST_F(ScoreCommands, ABackupRestoresWhicheverWayItWasMade) {
    const std::string database = scratch.data().database();
    const std::string copy = scratch / "copy.db";
    const auto restore = [&](bool is_dump) {
        if (is_dump) {
            ASSERT_EQ(test::run({{"sqlite3", "-bail", copy}}, scratch.sql(".dump")).status, 0);
        } else {
            scratch.sql(".backup '" + copy + "'");
        }
        std::filesystem::rename(copy, database);
    };
    for (const bool is_dump : {false, true}) {
        // First as release 1.0.0 made it, and then as this host leaves it.
        remove_all(scratch.data().root);
        create_directories(scratch.data().root);
        ASSERT_EQ(
            test::run({{"sqlite3", "-bail", database}},
                      test::read_text(test::source_folder() / "db/migrations/001_scores.sql") +
                          "PRAGMA user_version = 1; INSERT INTO scores (game, player, score) "
                          "VALUES ('gridworld', 'Old', 11)")
                .status,
            0);
        for (const char* const rank : {"rank 2 of 2", "rank 3 of 3"}) {
            restore(is_dump);
            EXPECT_THAT(output_of({"scores", "gridworld"}), HasSubstr("1  Old"));
            EXPECT_THAT(error_of(0, {"play", "gridworld"}, winning_walk), HasSubstr(rank));
            EXPECT_EQ(scratch.sql("SELECT user_version = version, application_id > 0 FROM "
                                  "pragma_user_version, pragma_application_id, schema_version"),
                      "1|1\n");
        }
        EXPECT_THAT(output_of({"verify"}), HasSubstr("2 verified"));
    }
    scratch.sql("UPDATE schema_version SET version = 99");
    restore(true);
    EXPECT_THAT(error_of(1, {"scores"}), HasSubstr("newer gamehost"));
}

TEST_F(ScoreCommands, AGameThatDisagreesWithItsTableSaysSoAndGivesTheCommandThatChangesIt) {
    bring_in("gridworld", "Slow\t20\n");
    scratch.sql("UPDATE games SET score_order = 'high', layout = 'best'");
    remove(scratch.data().scores_file("gridworld"));
    const std::string said = error_of(0, {"play", "gridworld"}, winning_walk);
    EXPECT_THAT(said, AllOf(HasSubstr("rank 2 of 2"), HasSubstr("keeps its order: high scores win"),
                            HasSubstr("asks for another layout")));

    ASSERT_EQ(test::run({{"sh", "-c", said.substr(said.find("sqlite3 "))}}).status, 0);
    remove(scratch.data().scores_file("gridworld"));
    EXPECT_THAT(error_of(0, {"play", "gridworld"}, winning_walk),
                AllOf(HasSubstr("rank 2 of 3"), Not(HasSubstr("This library"))));
}

TEST_F(ScoreCommands, ABadImportFailsWithItsLine) {
    test::write_text(scratch / "old.txt", "12\nmany\n");
    const test::Finished finished = scratch.gamehost({"import", "erebor", "old.txt"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err,
                AllOf(HasSubstr("old.txt"), HasSubstr("line 2"), HasSubstr("\"many\"")));
}

TEST_F(ScoreCommands, TwentyFirstRunsAtOnceStoreTwentyRowsAndTwentyLines) {
    std::vector<std::unique_ptr<test::Process>> players(20);
    for (auto& player : players) {
        player = std::make_unique<test::Process>(scratch.command({"play", "gridworld"}));
    }
    for (const auto& player : players) {
        player->send(winning_walk);
    }
    for (const auto& player : players) {
        const test::Finished finished = player->finish();
        EXPECT_EQ(finished.status, 0) << finished;
    }
    EXPECT_EQ(scratch.sql("SELECT count(*), max(rank) FROM high_scores"), "20|20\n");
    EXPECT_EQ(test::lines_of(test::read_text(scratch.data().scores_file("gridworld"))),
              std::vector<std::string>(20, "tester\t11"));
}

}  // namespace
