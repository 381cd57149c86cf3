// `merge` with files that are bad, by accident or by design.
#include "e2e/merge_test.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

namespace test {
namespace {

using testing::HasSubstr;

class MergeSources : public MergeTest {
protected:
    MergeSources() { win(laptop, "Ann"); }

    /// Makes a copy of the laptop's database, changes it with `sql`, and returns its path.
    std::string altered(const std::string& sql) {
        std::string copy = host::to_text(scratch / (std::to_string(++copies_) + ".db"));
        write_text(copy, read_text(source));
        const Finished edited = run({.words = {"sqlite3", copy, "PRAGMA synchronous = OFF", sql}});
        EXPECT_EQ(edited.status, 0) << edited;
        return copy;
    }

    /// Each file fails with its cause, and the good file after them is merged.
    void expect_refused(const std::vector<std::pair<std::string, std::string>>& causes) const {
        Words words{"merge"};
        for (const auto& [file, cause] : causes) {
            words.push_back(file);
        }
        words.push_back(source);
        const Finished merged = scratch.gamehost(words);
        EXPECT_EQ(merged.status, 1);
        for (const auto& [file, cause] : causes) {
            EXPECT_THAT(merged.err, HasSubstr(fmt::format("{} was not merged: {}", file, cause)));
        }
        EXPECT_THAT(merged.out, HasSubstr(source + ": 1 added"));
    }

    const std::string endless =
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n";

private:
    int copies_ = 0;
};

TEST_F(MergeSources, ABadFileIsNamedAndSpoilsNoOther) {
    write_text(scratch / "empty", "");
    write_text(scratch / "scores.txt", "Ann\t11\n");
    write_text(scratch / "short.db", read_text(source).substr(0, 5000));
    mkfifo((scratch / "pipe").c_str(), 0600);
    expect_refused({{"missing", "cannot open"},
                    {".", "cannot open"},
                    {"pipe", "cannot open"},
                    {"empty", "it is no score database and, as a recording, it is empty"},
                    {"scores.txt", "it is no score database and, as a recording, line 1"},
                    {"short.db", "it is damaged"},
                    {altered("DROP TABLE scores"), "it is another program's database"},
                    {altered("ALTER TABLE runs DROP recording"), "it cannot be read (no such col"},
                    {altered("INSERT INTO attempts VALUES ('r', 'cup', 'wtk', 'A', 'now', 0)"),
                     R"(the run "r" in its table "attempts")"}});
}

TEST_F(MergeSources, WhatCouldComputeOrBeSlowToSearchIsRefused) {
    const auto odd = [](const std::string& table) {
        return "its \"" + table + "\" is not a table";
    };
    expect_refused(
        {{altered("DROP TABLE scores; CREATE VIEW scores (id) AS " + endless), odd("scores")},
         {altered("DROP TABLE attempts; CREATE VIEW attempts AS " + endless), odd("attempts")},
         {altered("DROP TABLE runs; CREATE VIRTUAL TABLE runs USING fts5 (score_id)"), odd("runs")},
         {altered("ALTER TABLE scores ADD extra ANY AS (zeroblob(50000000))"), odd("scores")},
         {altered("ALTER TABLE runs ADD extra TEXT DEFAULT '" + std::string(500, 'x') + "'"),
          odd("runs")},
         {altered("DROP TABLE runs; CREATE TABLE runs (score_id, run_id, recording)"), odd("runs")},
         {altered("DROP TABLE runs; CREATE TABLE runs (score_id PRIMARY KEY, run_id, recording)"),
          odd("runs")},
         {altered("CREATE VIEW long AS SELECT '" + std::string(30'000, 'x') + "'"),
          "a recording or a definition in it is larger than the limit"}});
}

TEST_F(MergeSources, ATableThatHoldsOnePageTwiceIsRefused) {
    const std::string file = altered(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 200) "
        "INSERT INTO scores (game, player, score) SELECT 'wtk', 'Bob', i FROM n");
    const std::size_t root =
        std::stoul(laptop.sql("SELECT (rootpage - 1) * page_size "
                              "FROM sqlite_schema, pragma_page_size WHERE name = 'scores'"));
    // In the file format, the root's last child is at offset 8, and the place of its first at 12.
    std::string bytes = read_text(file);
    const auto byte = [&](std::size_t at) -> std::size_t {
        return static_cast<unsigned char>(bytes.at(root + at));
    };
    bytes.replace(root + 8, 4, bytes.substr(root + byte(12) * 256 + byte(13), 4));
    write_text(file, bytes);
    expect_refused({{file, "its table \"scores\" is damaged"}});
}

TEST_F(MergeSources, OtherViewsAndTriggersAreNeitherRunNorCopied) {
    const std::string file = altered(fmt::format(R"(
        DROP VIEW high_scores; CREATE VIEW high_scores AS {0};
        DROP TABLE games; CREATE VIEW games AS {0};
        CREATE TRIGGER trap AFTER INSERT ON scores BEGIN DELETE FROM scores; END;
        PRAGMA user_version = 999)",
                                                 endless));
    EXPECT_THAT(merge({file}), HasSubstr("1 added"));
    EXPECT_EQ(scratch.sql("SELECT name FROM sqlite_schema WHERE name = 'trap'"), "");
    expect_all_verify();
}

TEST_F(MergeSources, LongTextIsCutInTheReport) {
    const std::string out = merge(
        {altered(
            "UPDATE scores SET player = hex(zeroblob(500000)), details = hex(zeroblob(500000))")},
        1);
    EXPECT_THAT(out, HasSubstr("Left out #1 gridworld"));
    EXPECT_LT(out.size(), 2000);
}

}  // namespace
}  // namespace test
