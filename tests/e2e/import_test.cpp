// `import` and its flags, through the real host.
#include "host_test.hpp"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using ImportCommand = HostTest;

TEST_F(ImportCommand, ItShowsTheFirstRowsAndADryRunStopsThere) {
    write_text(scratch / "old.csv",
               "Date;Player;Points\n2026-03-01;Ann;12\n2026-03-02;Bob Lee;9\n");
    const std::string rows =
        "Player   Score  Date (UTC)  Notes\n"
        "Ann         12  2026-03-01\n"
        "Bob Lee      9  2026-03-02\n";
    EXPECT_EQ(output_of({"import", "gridworld", "old.csv", "--dry-run"}),
              rows + "The file has 2 scores for GridWorld. Nothing was stored.\n");
    EXPECT_FALSE(exists(scratch.data().root));
    EXPECT_THAT(error_of(0, {"import", "gridworld", "old.csv"}), HasSubstr(rows));
}

TEST_F(ImportCommand, ARefusalProposesTheFlagThatReadsTheFile) {
    write_text(scratch / "old.txt", "Zo\xEB: 12 16\r\n");
    EXPECT_THAT(error_of(1, {"import", "erebor", "old.txt"}),
                AllOf(HasSubstr("line 1"), HasSubstr("--encoding windows-1252")));
    EXPECT_THAT(error_of(1, {"import", "erebor", "old.txt", "--encoding", "windows-1252"}),
                HasSubstr("--pattern \"{name}: {score} {hit_points}\""));
    output_of({"import", "erebor", "old.txt", "--encoding", "windows-1252", "--pattern",
               "{name}: {score} {hit_points}"});
    EXPECT_EQ(scratch.sql("SELECT player, score, details FROM high_scores"),
              "Zoë|12|{\"hit_points\":16}\n");
}

TEST_F(ImportCommand, ADatabaseIsSentToMerge) {
    output_of({"play", "gridworld"}, winning_walk);
    copy(scratch.data().database(), scratch / "ann.db");
    EXPECT_THAT(error_of(1, {"import", "gridworld", "ann.db"}), HasSubstr(" merge ann.db"));
}

TEST_F(ImportCommand, TheLongestVariantThatCanBeStoredCanBeImported) {
    const std::string variant =
        "contest " + std::string(32, 'c') + "; " + std::string(100, 'v') + ", medium";
    write_text(scratch / "with.csv", "Name\tScore\tVariant\nAnn\t1\t" + variant + "\n");
    write_text(scratch / "without.csv", "Bob;2\n");
    output_of({"import", "wtk", "with.csv"});
    output_of({"import", "wtk", "without.csv", "--variant", variant});
    EXPECT_EQ(scratch.sql("SELECT variant, count(*) FROM scores GROUP BY 1"), variant + "|2\n");
    EXPECT_THAT(error_of(2, {"import", "wtk", "without.csv", "--variant", "a\tb"}),
                HasSubstr("one line of at most 200 characters"));
}

TEST_F(ImportCommand, OurOwnCsvComesBackWithAllThatItSays) {
    write_text(scratch / "old.txt", "=1+1\t1\n\"Lee\", Ann\t2\na;-b\t3\n'Di\t3\n");
    output_of({"import", "wtk", "old.txt"});
    write_text(scratch / "best.txt", "12\n10\n");
    output_of({"import", "erebor", "best.txt", "--name", "Ann"});
    scratch.sql(
        "UPDATE scores SET played_at = '2026-03-0' || id || 'T14:05:09Z', outcome = 'won', "
        "assisted = id % 2, variant = iif(id = 2, 'size 5, hard', '')");
    const std::string csv = output_of({"scores", "--csv", "--top", "9"});
    const std::string all =
        "SELECT game, variant, rank, player, score, outcome, assisted, details, played_at "
        "FROM high_scores ORDER BY 1, 2, 3";
    const std::string before = scratch.sql(all);

    remove_all(scratch.data().root);
    for (const std::string& saved : {csv, "\uFEFF" + replaced(csv, "\n", "\r\n")}) {
        write_text(scratch / "all.csv", saved);
        output_of({"import", "wtk", "all.csv"});
        output_of({"import", "erebor", "all.csv"});
        EXPECT_EQ(scratch.sql(all), before);
    }
}

}  // namespace
}  // namespace test
