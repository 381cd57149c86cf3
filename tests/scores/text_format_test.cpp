#include "scores/import/reader.hpp"
#include "scores/text/lines.hpp"

#include "score_folder.hpp"

namespace host::scores {
namespace {

using TextCases = std::vector<std::pair<std::string, std::string>>;

std::string cleaned(std::string_view text, const About& game) {
    std::vector<Entry> entries;
    read_import(decode_scores(text), game, std::nullopt, [&](const Row& row) {
        entries.push_back(make_entry(game, row.player, row.score, row.details));
    });
    return format_scores(entries, game);
}

TEST(TextFormat, ALogIsReadInEveryFormThatPeopleSaveIt) {
    for (const std::string& text : std::vector<std::string>{
             "Ann Lee\t12\nBob\t-3\n",
             "Ann Lee,12\nBob,-3",
             "Ann Lee: 12\rBob : -3\r",
             "Ann Lee;12;;\n;;;\nBob;-3;;\n",
             "  Ann Lee    +12  \n\n\nBob -3\n\n",
             "Ann Lee 12\nBob, -3\n",
             "Ann Lee \t\t 12\t\nBob\t-3\n",
             "\"Ann Lee\",\"12\"\r\n\"Bob\",-3\r\n",
             "\xEF\xBB\xBFName,Score\r\nAnn Lee,12\r\nBob,-3\r\n",
             "\uFEFFAnn Lee\t12\n\uFEFFBob\t-3\n",
             "Bestenliste\n\nAnn Lee\t12\nBob\t-3\n",
             "High scores 2024\nAnn Lee 12\nBob -3\n",
             "Darts, class 7\nPlayer\tMoves\n------\t-----\nAnn Lee\t12\nBob\t-3\n",
             "=== TOP 10 ===\nAnn Lee\t12\nBob\t-3\n",
             "Results 2024\nAnn Lee,12\nBob,-3\n",
             "Spring 2024\n------\nAnn Lee: 12\nBob: -3\n",
             "Ann Lee - 12\nBob - -3\n",
             "Name | Score\nAnn Lee | 12\nBob | -3\n",
             "Player Name Score\nAnn Lee 12\nBob -3\n",
             "Top 10\nAnn Lee\t12\nBob\t-3\n",
             "Exported 2026-03-01\nAnn Lee\t12\nBob\t-3\n",
             utf16_of("Name\tScore\r\nAnn Lee\t12\r\nBob\t-3\r\n"),
         }) {
        EXPECT_EQ(cleaned(text, darts()), "Ann Lee\t12\nBob\t-3\n") << text;
    }
}

TEST(TextFormat, ANameMayHoldSeparatorsQuotesAndNumbers) {
    for (const auto& [text, clean] : TextCases{
             {"Lee, Ann, 12", "Lee, Ann\t12\n"},
             {R"("Lee, ""Ann""",12)", "Lee, \"Ann\"\t12\n"},
             {"Player 1 12\nPlayer 2 13", "Player 1\t12\nPlayer 2\t13\n"},
             {"Player 1,234\nBob,5", "Player 1\t234\nBob\t5\n"},
             {"Lee, Ann 12\nBob 5", "Lee, Ann\t12\nBob\t5\n"},
             {"Ann 2\nBob 3\nTotal 4", "Ann\t2\nBob\t3\nTotal\t4\n"},
             {"Ann 2\nBob 3\nAverage 9", "Ann\t2\nBob\t3\nAverage\t9\n"},
             {"Ann 2\nBob 4\nMean 3\nCy 1", "Ann\t2\nBob\t4\nMean\t3\nCy\t1\n"},
             {"Top Gun 12\nAnn 5", "Top Gun\t12\nAnn\t5\n"},
             {"Year 7\nAnn\t12", "Ann\t12\n"},
             {"\"50 Cent\" 12", "50 Cent\t12\n"},
             {"007;12", "007\t12\n"},
             {"山田 太郎 12", "山田 太郎\t12\n"},
         }) {
        EXPECT_EQ(cleaned(text, darts()), clean);
    }
}

TEST(TextFormat, WhatTheHostWritesIsReadBackUnchanged) {
    for (const std::string name :
         {"\"Ann\"", "Ann,", "1,2", "High scores", "Name", "---", "a: b;"}) {
        const std::string text = fmt::format("{0}\t1\n{0}\t2\n", name);
        EXPECT_EQ(cleaned(text, darts()), text);
    }
}

TEST(TextFormat, ALogThatIsInDoubtIsRefusedWithTheLineAndTheCause) {
    for (const auto& [text, cause] : TextCases{
             {"Ann\t1\n\nBob\tten\n", "line 3, the score \"ten\" is not a whole number"},
             {"Ann\tten\nBob\t1\n", "line 1, the score \"ten\""},
             {"Name\tScore\nAnn\tten\nBob\t1\n", "line 2, the score \"ten\""},
             {"Ann 1.5\nBob 1\n", "line 1, the score \"1.5\""},
             {"Ann\t1\nBob\n", "line 2, \"Bob\" is not a name and a score"},
             {"just some notes\n", "line 1"},
             {"12\n10\n", "line 1, \"12\" is not a name and a score"},
             {"Ann\t9223372036854775808\n", "too large"},
             {"Ann\t1,234\n", "more than a name and one whole number"},
             {"Ann;12,5\n", "more than a name and one whole number"},
             {"1,Ann,12\n", "more than a name and one whole number"},
             {"Ann 1,234\nBob 5\n", "line 1, the comma"},
             {"Bob,5\nAnn,about 12\n", "line 2, the comma"},
             {"Ann\t2\nBob\t3\nTotal\t5\n", R"(line 3, "Total\t5" is the sum)"},
             {"Ann 8\nBob 13\nAverage 10\n", R"(line 3, "Average 10" is the average)"},
             {"Ann,2\nBob,4\nTotal,6\nClass average,3\n", R"(line 3, "Total,6" is the sum)"},
             {"Ann,2\nBob,4\nAverage,3\nTotal,6\n", R"(line 3, "Average,3" is the average)"},
             {"Ann 12\n-----\nBob 3\n", "line 2, \"-----\""},
             {"Ann: 12 points\nBob: 7\n", "line 1"},
             {"Ann 12pts\nBob 7\n", "line 1, the score \"12pts\""},
             {"1 Ann 12\n", "line 1, \"1 Ann\" may be a name or several columns"},
             {"Ann,7b,12\n", "line 1, \"Ann,7b\" may be"},
             {"Name Class Score\nAnn 7b 12\n", "line 2, \"Ann 7b\" may be"},
             {"Ann | 7b | 12\n", "line 1, \"Ann | 7b\" may be"},
             {"12,Ann Lee\n", "the score has to come last"},
             {"Bob,1\nAnn Lee,\n", "line 2, \"Ann Lee\" does not end with a score"},
             {",12\n", "it is empty"},
             {"A\x1b[2Jn\t1\n", "U+001B"},
             {"Zo\xEB\t1\n", "not valid UTF-8"},
             {std::string(65, 'a') + "\t1\n", "65 characters"},
             {utf16_of("Ann\t1\n").substr(2), "byte-order mark"},
         }) {
        EXPECT_THAT(error_of([&bytes = text] { cleaned(bytes, darts()); }), HasSubstr(cause))
            << text;
    }
}

TEST(TextFormat, ABestFileIsReadInEveryFormThatPeopleSaveIt) {
    for (const std::string& text : std::vector<std::string>{
             "12\n10\n", " 12 \r\n\r\n10", "Best run\n12\n10\n", "score,hp\n12,10\n", "12; 10",
             "12\t10", "12 10", "12,\n10,\n", utf16_of("High score\r\n12\r\n10\r\n")}) {
        EXPECT_EQ(cleaned(text, cave()), "12\n10\n") << text;
    }
}

TEST(TextFormat, AFirstValueWithASignIsNoTitle) {
    EXPECT_EQ(cleaned("-2\n10\n", cave()), "-2\n10\n");
    EXPECT_EQ(cleaned("+2\n10\n", cave()), "2\n10\n");
}

TEST(TextFormat, ABestFileNeedsExactlyItsValues) {
    for (const auto& [text, cause] : TextCases{
             {"12\n", "no value for \"hp\""},
             {"12\n10\n8\n", "line 3, \"8\" is a value too many"},
             {"12\nten\n", "line 2, \"ten\" is not a whole number"},
             {"Ann\t12\nBob\t10\n", "line 1"},
             {"1,200\n10\n", "line 1"},
         }) {
        EXPECT_THAT(error_of([&bytes = text] { cleaned(bytes, cave()); }), HasSubstr(cause))
            << text;
    }
}

}  // namespace
}  // namespace host::scores
