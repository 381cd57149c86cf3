#include "platform/file.hpp"
#include "score_folder.hpp"
#include "support/time_limit.hpp"

#include <csignal>

namespace host::scores {
namespace {

class Keep : public ScoreFolder {
protected:
    const Patience brief{std::chrono::milliseconds{20}};

    /// Stores a run while its scores.txt is locked, which leaves its line due.
    void store_without_its_line(const Result& result) const {
        platform::File held{data.scores_file("darts"), platform::File::Mode::update};
        ASSERT_TRUE(held.lock());
        const Receipt receipt = keep(data, darts(), result, std::nullopt, brief);
        EXPECT_EQ(receipt.text.state, TextState::not_written);
        EXPECT_THAT(receipt.text.problem, AllOf(HasSubstr("scores.txt"), HasSubstr("locked")));
    }

    /// The state that a kill leaves once the line of Bob's 12 is promised and `written` of it.
    Result interrupted_run(const std::string& written) {
        put_text(darts(), "Ann\t1\n");
        Result result = run_of("Bob", 12);
        store_without_its_line(result);
        Database{data.database(), brief}.run(
            "INSERT INTO appends SELECT file, 6, ?, score_id FROM unlogged", Blob{"Bob\t12\n"});
        put_text(darts(), "Ann\t1\n" + written);
        return result;
    }

    void expect_refusal(const std::string& cause) {
        const std::string before = test::read_text(data.database());
        EXPECT_THAT(error_of([&] { finish(darts(), "Ann", 1); }),
                    AllOf(HasSubstr("scores.db"), HasSubstr(cause)));
        EXPECT_THAT(error_of([&] { return Store{data}.top({.game = "darts"}); }), HasSubstr(cause));
        EXPECT_EQ(test::read_text(data.database()), before);
        EXPECT_FALSE(exists(data.scores_file("darts")));
    }
};

TEST_F(Keep, AScoreGoesInTheViewAndInTheLog) {
    Result result = run_of("Zoë \"/\\'; --", 7, {{"hp", 3}, {"arrows", -1}});
    result.row.assisted = true;
    result.row.variant = "hard";
    const Receipt receipt = store(darts(), result);

    EXPECT_EQ(receipt.text.state, TextState::updated);
    EXPECT_EQ(receipt.text.file, data.scores_file("darts"));
    EXPECT_EQ(text_of(darts()), "Zoë \"/\\'; --\t7\n");
    EXPECT_THAT(select("SELECT * FROM high_scores", 11),
                ElementsAre("1|darts|hard|1|Zoë \"/\\'; --|7|won|1|{\"hp\":3,\"arrows\":-1}|played|"
                            "2026-03-01T14:05:09Z"));
}

TEST_F(Keep, RanksFollowTheGamesDirectionAndTiesGoToTheEarlierScore) {
    for (const About& game : {darts(), golf()}) {
        finish(game, "Ann", 10);
        finish(game, "Bob", 20);
    }
    EXPECT_EQ(finish(darts(), "Cy", 20).rank, 2);
    const Receipt receipt = finish(golf(), "Cy", 20);
    EXPECT_EQ(receipt.rank, 3);
    EXPECT_EQ(receipt.out_of, 3);
}

TEST_F(Keep, OneRunIsKeptOnceAndTwoEqualRunsTwice) {
    const Result first = run_of("Ann", 5);
    store(darts(), first);
    finish(darts(), "Ann", 5);
    const Receipt again = store(darts(), first);

    EXPECT_EQ(again.id, 1);
    EXPECT_EQ(again.rank, 1);
    EXPECT_EQ(again.out_of, 2);
    EXPECT_EQ(text_of(darts()), "Ann\t5\nAnn\t5\n");
}

TEST_F(Keep, AnotherScoresFileIsUsedInsteadOfTheGamesOwn) {
    keep(data, darts(), run_of("Ann", 5), scratch / "class 7é/out.txt");
    EXPECT_EQ(test::read_text(scratch / "class 7é/out.txt"), "Ann\t5\n");
    EXPECT_FALSE(exists(data.scores_file("darts")));
}

TEST_F(Keep, ALineIsAppendedInTheStyleOfAnEditedLog) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "Bob\t2\n"},
        {"\xEF\xBB\xBF",
         "\xEF\xBB\xBF"
         "Bob\t2\n"},
        {"Ann\t1", "Ann\t1\nBob\t2\n"},
        {"\r\n Ann   1 \r\nCy\t3", "\r\n Ann   1 \r\nCy\t3\r\nBob\t2\r\n"},
        {utf16_of("Ann\t1\r\n"), utf16_of("Ann\t1\r\nBob\t2\r\n")},
        {utf16_of("Ann\t1"), utf16_of("Ann\t1\nBob\t2\n")},
    };
    for (const auto& [before, after] : cases) {
        put_text(darts(), before);
        EXPECT_EQ(finish(darts(), "Bob", 2).text.state, TextState::updated);
        EXPECT_EQ(text_of(darts()), after);
    }
}

TEST_F(Keep, ANameBeyondTheBasicPlaneIsAppendedToBigEndianUtf16AsAPair) {
    put_text(darts(), "\xFE\xFF");
    finish(darts(), "\U0001F600", 2);
    EXPECT_EQ(text_of(darts()), std::string("\xFE\xFF\xD8\x3D\xDE\x00\0\t\0\x32\0\n", 12));
}

TEST_F(Keep, AFileThatIsNotUnderstoodIsLeftAndTheScoreIsStillStored) {
    finish(darts(), "Ann", 1);
    const std::vector<std::pair<About, std::string>> cases{
        {darts(), "12\n10\n"}, {darts(), "Ann\t1\nmy notes\n"},
        {darts(), "Ann,1\n"},  {cave(), "Ann\t1\n"},
        {cave(), "1\n"},       {cave(), "1\n2\n3\n"},
    };
    for (const auto& [game, text] : cases) {
        put_text(game, text);
        const Receipt receipt = finish(game, "Bob", 99);
        EXPECT_EQ(receipt.text.state, TextState::not_understood) << text;
        EXPECT_THAT(receipt.text.problem, AllOf(HasSubstr("scores.txt"), HasSubstr("in line")));
        EXPECT_EQ(text_of(game), text);
    }
    EXPECT_EQ(Store{data}.count(std::nullopt), 7);
}

TEST_F(Keep, TheBestFileIsReplacedOnlyByAStrictlyBetterScore) {
    EXPECT_EQ(finish(cave(), "Ann", 0, {{"hp", 4}}).text.state, TextState::updated);
    EXPECT_EQ(text_of(cave()), "0\n4\n");

    const std::string edited = utf16_of(" 12 \r\n\r\n10");
    put_text(cave(), edited);
    EXPECT_EQ(finish(cave(), "Ann", 9, {{"hp", 20}}).text.state, TextState::holds_better);
    EXPECT_EQ(finish(cave(), "Ann", 12, {{"hp", 10}}).text.state, TextState::holds_better);
    EXPECT_EQ(text_of(cave()), edited);

    const Result best = run_of("Ann", 13, {{"steps", 50}, {"hp", 1}});
    store(cave(), best);
    EXPECT_EQ(store(cave(), best).text.state, TextState::updated);
    EXPECT_EQ(text_of(cave()), "13\n1\n");
    const std::filesystem::directory_iterator files{data.scores_file("cave").parent_path()};
    EXPECT_EQ(std::distance(files, {}), 1);
}

TEST_F(Keep, TheBestFileOfAGameWhereLowWinsHoldsTheLowest) {
    About game = golf();
    game.score_layout = ScoreLayout::best;
    for (const int score : {70, 68, 72}) {
        finish(game, "Ann", score);
    }
    EXPECT_EQ(text_of(game), "68\n");
}

TEST_F(Keep, ALineThatCouldNotBeWrittenIsWrittenByTheNextCall) {
    put_text(darts(), "");
    const Result result = run_of("Ann", 5);
    store_without_its_line(result);
    finish(darts(), "Ann", 5);
    EXPECT_EQ(store(darts(), result).text.state, TextState::updated);
    EXPECT_EQ(text_of(darts()), "Ann\t5\nAnn\t5\n");
}

TEST_F(Keep, ScoresThatMissedAFileReachItOnceWhenItIsMended) {
    test::write_text(scratch / "other.txt", "oops\n");
    keep(data, darts(), run_of("Elsewhere", 1), scratch / "other.txt");
    for (const About& game : {darts(), cave()}) {
        put_text(game, "oops\n");
        finish(game, "Ann", 9);
        finish(game, "Bob", 8);
        put_text(game, "");
        finish(game, "Cy", 2);
        finish(game, "Di", 3);
    }
    EXPECT_EQ(text_of(darts()), "Ann\t9\nBob\t8\nCy\t2\nDi\t3\n");
    EXPECT_EQ(text_of(cave()), "9\n0\n");
    EXPECT_THAT(select("SELECT score_id FROM unlogged"), ElementsAre("1"));
}

TEST_F(Keep, PendingScoresFindTheirFileAfterTheFolderIsMoved) {
    for (const About& game : {darts(), cave()}) {
        put_text(game, "oops\n");
        finish(game, "Ann", 9);
        put_text(game, "");
    }
    rename(data.root, scratch / "moved");
    data.root = scratch / "moved";
    finish(darts(), "Bob", 2);
    finish(cave(), "Bob", 2);
    EXPECT_EQ(text_of(darts()), "Ann\t9\nBob\t2\n");
    EXPECT_EQ(text_of(cave()), "9\n0\n");
}

TEST_F(Keep, AHalfWrittenLineOfTheFirstSchemaIsCompletedInAMovedFolder) {
    make_first_schema();
    edit(R"(UPDATE unlogged SET file = 'C:\old\scores\darts\scores.txt';
            INSERT INTO appends SELECT file, 0, CAST('Ann' || char(9) || 300 || char(10) AS BLOB), 300
            FROM unlogged)");
    put_text(darts(), "Ann\t3");
    finish(darts(), "Bob", 2);
    EXPECT_EQ(text_of(darts()), "Ann\t300\nBob\t2\n");
}

TEST(LockWait, LastsTenSecondsUnlessTheTimeLimitIsShortened) {
    EXPECT_EQ(usual_patience.limit, std::chrono::seconds{10});
    const test::TimeLimit limit;
    LockWait wait{Patience{std::chrono::hours{1}}};
    std::this_thread::sleep_for(std::chrono::seconds{1});
    EXPECT_FALSE(wait.pause());
}

TEST(LockWait, OnlyAnInterruptThatComesDuringItEndsIt) {
    const platform::InterruptScope scope;
    LockWait wait{Patience{std::chrono::hours{1}}};
    EXPECT_TRUE(wait.pause());
    ASSERT_EQ(std::raise(SIGINT), 0);
    EXPECT_FALSE(wait.pause());
    wait.restart();
    EXPECT_TRUE(wait.pause());
    platform::take_interrupt();
}

class KeepAfterAKill : public Keep, public testing::WithParamInterface<const char*> {};

TEST_P(KeepAfterAKill, AnEqualRunInBetweenNeitherStealsNorRepeatsTheLine) {
    const Result killed = interrupted_run(GetParam());
    finish(darts(), "Bob", 12);
    store(darts(), killed);
    EXPECT_EQ(text_of(darts()), "Ann\t1\nBob\t12\nBob\t12\n");
}

INSTANTIATE_TEST_SUITE_P(Written, KeepAfterAKill, testing::Values("", "Bo", "Bob\t1", "Bob\t12\n"));

TEST_F(Keep, APromisedLineGoesAfterWhatAPersonWroteInItsPlace) {
    store(darts(), interrupted_run("Cy\t3\n"));
    EXPECT_EQ(text_of(darts()), "Ann\t1\nCy\t3\nBob\t12\n");
}

TEST_F(Keep, ALockHeldTooLongIsNamedAndNothingChanges) {
    finish(darts(), "Ann", 1);
    // A reader lets a transaction begin, and then keeps it from committing.
    for (const auto kind : {Transaction::Kind::write, Transaction::Kind::read}) {
        const Database other{data.database(), brief};
        const Transaction held{other, kind};
        other.run("SELECT * FROM scores");
        EXPECT_THAT(error_of([&] { keep(data, darts(), run_of("Bob", 2), std::nullopt, brief); }),
                    HasSubstr("locked by another program"));
    }
    EXPECT_THAT(table({.game = "darts"}), ElementsAre("1 Ann 1"));
    EXPECT_EQ(text_of(darts()), "Ann\t1\n");
}

TEST_F(Keep, AFileThatIsNoDatabaseIsRefusedAndLeft) {
    test::write_text(data.database(), "These are my notes.\n");
    expect_refusal("is damaged");
}

TEST_F(Keep, ATruncatedDatabaseIsRefusedAndLeft) {
    finish(golf(), "Ann", 1);
    resize_file(data.database(), 6000);
    expect_refusal("is damaged");
}

TEST_F(Keep, AnotherProgramsDatabaseIsRefusedAndLeft) {
    test::write_text(data.database(), "");
    edit("CREATE TABLE recipes (name)");
    expect_refusal("another program's database");
}

TEST_F(Keep, ANewerDatabaseIsRefusedAndLeft) {
    finish(golf(), "Ann", 1);
    edit("PRAGMA user_version = 99");
    expect_refusal("schema version 99");
}

}  // namespace
}  // namespace host::scores
