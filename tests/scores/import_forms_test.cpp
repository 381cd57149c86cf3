// An import is right or refused: headers, patterns, and lines that could mean two things.
#include "score_folder.hpp"
#include "scores/import/reader.hpp"
#include "scores/text/lines.hpp"

namespace host::scores {
namespace {

using MaybePattern = std::optional<std::string>;

/// Each score as "name=score", and then whatever else the file says of it.
std::string scores_in(std::string_view bytes, const MaybePattern& pattern = {},
                      const About& game = darts()) {
    std::string shown;
    read_import(decode_scores(bytes), game, pattern, [&](const Row& row) {
        shown += fmt::format("{}{}={}", shown.empty() ? "" : "; ", row.player, row.score);
        for (const std::string& text : {row.variant, row.played_at}) {
            shown += text.empty() ? "" : " " + text;
        }
        for (const Detail& detail : row.details) {
            shown += fmt::format(" {}:{}", detail.name, detail.value);
        }
    });
    return shown;
}

std::vector<ImportNote> notes_on(std::string_view text, const MaybePattern& pattern = {}) {
    return read_import(text, darts(), pattern, [](const Row&) {}).notes;
}

Error refusal_of(std::string_view bytes, const MaybePattern& pattern = {},
                 const About& game = darts()) {
    try {
        return Error{"read as {}", scores_in(bytes, pattern, game)};
    } catch (const Error& error) {
        return error;
    }
}

/// `text`, which is ASCII, as it is and as Notepad and spreadsheets save it.
std::vector<std::string> ways_to_save(const std::string& text) {
    const std::string windows = test::replaced(text, "\n", "\r\n");
    return {text,
            windows,
            "\uFEFF" + windows,
            utf16_of(windows),
            text.substr(0, text.size() - 1),
            "\n" + test::replaced(text, "\n", "\n\n"),
            test::replaced(text, "\n", ",,\r\n") + ",,\r\n"};
}

TEST(ImportForms, ALineWithMoreThanANameAndAScoreIsRefusedWithAPatternThatReadsIt) {
    struct Case {
        std::string line;
        std::string pattern;
        std::string scores = "Ann Lee=12";
    };
    for (const auto& [line, pattern, scores] : std::vector<Case>{
             {"Ann Lee score: 12", "{name} score: {score}"},
             {"Ann Lee scored 12", "{name} scored {score}"},
             {"Ann Lee = 12", "{name} = {score}"},
             {"Ann Lee: 1,200", "{name}: {score}", "Ann Lee=1200"},
             {"Ann Lee=12", "{name}={score}"},
             {"Ann Lee -> 12", "{name} -> {score}"},
             {"Ann Lee 12 2 15", "{name} {score} {} {}"},
             {"Ann Lee 12 2026-03-01 14:05", "{name} {score} {} {}"},
             {"2026-03-01 Ann Lee: 12", "{} {name}: {score}"},
             {"1. Ann Lee 12", "{} {name} {score}"},
             {"12,Ann Lee", "{score},{name}"},
             {"Ann Lee,7b,12", "{name},{},{score}"},
             {"Ann Lee: 12 points", "{name}: {score} points"},
             {"Player: Ann Lee 12", "Player: {name} {score}"},
             {"Name: Ann Lee | Score: 12 | Mode: easy", "Name: {name} | Score: {score} | {}: {}"},
         }) {
        const Error refusal = refusal_of(line + "\n");
        EXPECT_THAT(refusal.what(), HasSubstr("in line 1"));
        EXPECT_EQ(refusal.advice.subject, '"' + pattern + '"') << line;
        for (const std::string& bytes : ways_to_save(line + "\n")) {
            EXPECT_EQ(scores_in(bytes, pattern), scores) << bytes;
        }
    }
}

TEST(ImportForms, ASeparatorInsideANumberIsRefusedWithBothReadings) {
    const Error comma = refusal_of("Ann 1,200\nBob 2,300\n");
    EXPECT_THAT(comma.what(), HasSubstr(R"("Ann" with 1200, or "Ann 1" with 200)"));
    EXPECT_EQ(comma.advice.subject, R"("{name} {score}" or "{name},{score}")");
    EXPECT_EQ(scores_in("Ann 1,200", "{name} {score}"), "Ann=1200");
    EXPECT_EQ(scores_in("Ann 1,200", "{name},{score}"), "Ann 1=200");
    EXPECT_EQ(refusal_of("Ann 01:45\n").advice.kind, AdviceKind::choose_pattern);
    EXPECT_EQ(refusal_of("Bob: 7\nAnn 01:45\n").advice.kind, AdviceKind::choose_pattern);
    EXPECT_EQ(scores_in("Name,Score\nPlayer 1,200\n"), "Player 1=200");
    EXPECT_EQ(scores_in("Player 1,12\nPlayer 2,15\n"), "Player 1=12; Player 2=15");
}

TEST(ImportForms, ANameThatEndsInANumberIsReadAndTheDoubtIsNamedOnce) {
    const std::string text = "Ann 5\nBob 1 700\nCy 2 800\n";
    EXPECT_EQ(scores_in(text), "Ann=5; Bob 1=700; Cy 2=800");
    const std::vector<ImportNote> notes = notes_on(text);
    ASSERT_EQ(notes.size(), 1);
    EXPECT_THAT(notes[0].text, AllOf(HasSubstr("line 2"), HasSubstr("\"Bob 1\" with 700")));
    EXPECT_EQ(notes[0].advice.subject, "\"{name} {score} {}\"");
    EXPECT_THAT(notes_on("Bob 1\t700\nCy 2, 800\n"), IsEmpty());
}

TEST(ImportForms, AFirstScoreIsNotTakenForATitle) {
    EXPECT_EQ(scores_in("Ann (class 7b),12\nBob,9\n"), "Ann (class 7b)=12; Bob=9");
    EXPECT_THAT(refusal_of("\"Ann\nLee\",12\nBob,9\n").what(), HasSubstr("in line 1"));
    EXPECT_EQ(scores_in("Class Clown 12\nBob 9\n"), "Class Clown=12; Bob=9");
    EXPECT_EQ(scores_in("Ann's results;12\nBob;9\n"), "Ann's results=12; Bob=9");
    EXPECT_EQ(scores_in("High scores: 2024\nBob: 9\n"), "Bob=9");
}

TEST(ImportForms, ANameBeforeATabIsNotTakenForAHeader) {
    for (const std::string name : {"Player,Score,", "name;points;x", "user|score|"}) {
        EXPECT_EQ(scores_in(name + "\t12\nBob\t9\n"), name + "=12; Bob=9");
    }
}

TEST(ImportForms, AHeaderNamesTheColumnsInAnyOrder) {
    for (const char* const text : {
             "Score,Name\n12,Ann Lee\n-3,Bob\n",
             "Class,Player,Points\n7b,Ann Lee,12\n,Bob,-3\n",
             "Results 2024\n\"SCORE\",R1,Player name\n12,\"a,\"\"b\",\"Ann Lee\"\n-3,,Bob\n",
             "Name,Score,Notes\nAnn Lee,12,won\nBob,-3\n",
             ",Name,Score\n0,Ann Lee,12\n1,Bob,-3\n",
         }) {
        for (const std::string& bytes : ways_to_save(text)) {
            EXPECT_EQ(scores_in(bytes), "Ann Lee=12; Bob=-3") << bytes;
        }
        for (const char* const separator : {";", "\t", " | "}) {
            EXPECT_EQ(scores_in(test::replaced(text, ",", separator)), "Ann Lee=12; Bob=-3")
                << text;
        }
    }
    EXPECT_EQ(scores_in("Rank  Name  Score\n----  ----  -----\n   1  Ann      12\n"), "Ann=12");
    EXPECT_EQ(scores_in("| Score | Name |\n|--:|---|\n| 12 | Ann |\n"), "Ann=12");
    EXPECT_EQ(scores_in("HP,Score\n10,12\n", {}, cave()), "=12 hp:10");
}

TEST(ImportForms, TabsThatAlignColumnsLeaveNoSeparatorInAName) {
    EXPECT_EQ(scores_in("Name,\tScore\nBob,\t9\n\"Lee, Ann\",\t12\n"), "Bob=9; Lee, Ann=12");
    EXPECT_EQ(scores_in("Name;\tScore\nBob;\t\t9\n"), "Bob=9");
    EXPECT_EQ(scores_in("Name,Score\nBob,\t9\n"), "Bob=9");
    EXPECT_THAT(refusal_of("Name,Score\nAnn,7b,\t12\n").what(), HasSubstr("several columns"));
    EXPECT_THAT(refusal_of("Name,Score\n,\t12\n").what(), HasSubstr("in line 2"));
}

TEST(ImportForms, ATabAtTheEndOfAHeaderChangesNothing) {
    EXPECT_EQ(scores_in("Name Score\t\nAnn Lee 12\n"), "Ann Lee=12");
    EXPECT_EQ(scores_in("Name,Score\t\nLee, Ann, 12\n"), "Lee, Ann=12");
}

TEST(ImportForms, ARowThatDoesNotFitItsHeaderIsRefused) {
    for (const char* const text :
         {"Score,Name\n12,Lee, Ann\n", "Class,Name,Score,Level\nAnn,12,3\n",
          "Score;Name\n12,5;Ann\n", "Rank Name Score\n1 Ann Lee 12\n", "Score,Name\n12,\n",
          "Score,Name,Level\n12,\"Ann,3\n"}) {
        EXPECT_THAT(refusal_of(text).what(), HasSubstr("in line 2")) << text;
    }
}

TEST(ImportForms, ADateIsKeptOnlyIfItCannotBeMisread) {
    const std::string text =
        "Date,Player,Points\n2026-03-01,Ann,1\n2026/03/01 14:05,Bob,2\n"
        "01/03/2026,Cy,4\n2026-02-30,Di,8\n";
    EXPECT_EQ(scores_in(text),
              "Ann=1 2026-03-01T00:00:00Z; Bob=2 2026-03-01T14:05:00Z; Cy=4; Di=8");
    EXPECT_THAT(notes_on(text).back().text, AllOf(HasSubstr("line 4"), HasSubstr("01/03/2026")));
    EXPECT_EQ(scores_in("Date,Player,Points\n2026-03-01T19:30-05:00,Ann,1\n"),
              "Ann=1 2026-03-02T00:30:00Z");
}

TEST(ImportForms, TheRowsOfAnotherGameArePassedOverAndThatIsSaid) {
    const std::string text = "Game,Name,Score\ngolf,Ann,70\nDarts,Bob,2\n";
    EXPECT_EQ(scores_in(text), "Bob=2");
    EXPECT_THAT(notes_on(text).back().text, HasSubstr("\"golf\""));
}

TEST(ImportForms, APatternReadsEveryKindOfField) {
    EXPECT_EQ(scores_in("Ann: 12 16\nBob:  -3\t4\n", "{name}: {score} {hp}", cave()),
              "Ann=12 hp:16; Bob=-3 hp:4");
    EXPECT_EQ(refusal_of("Ann: 12 16\n", {}, cave()).advice.subject, "\"{name}: {score} {hp}\"");
    EXPECT_EQ(scores_in("High scores\n[2026-03-01] \"Lee, Ann\" GOT \"1,200\" (size 5)\n",
                        "[{date}] {name} got {score} ({variant})"),
              "Lee, Ann=1200 size 5 2026-03-01T00:00:00Z");
    EXPECT_EQ(scores_in(R"({"who": "Ann", "n": 12})", R"({"who": {name}, "n": {score}})"),
              "Ann=12");
    EXPECT_EQ(scores_in("Wer;Wann;Punkte\nAnn;1.3.26;12\n", "{name};{};{score}"), "Ann=12");
    EXPECT_EQ(scores_in("Ann;12;\n", "{name};{score};{}"), "Ann=12");
}

TEST(ImportForms, ALineThatDoesNotFitThePatternIsRefusedAndOneThatFitsTwiceIsNamed) {
    for (const char* const line : {"Bob: 1.5", "Bob 3", "Bob: 3 4", "Bob: 99999999999999999999"}) {
        EXPECT_THAT(refusal_of("Ann: 1\n" + std::string{line}, "{name}: {score}").what(),
                    HasSubstr("in line 2"));
    }
    EXPECT_EQ(scores_in("Ann 900 2 15", "{name} {score} {}"), "Ann=900");
    EXPECT_THAT(notes_on("Ann 900 2 15", "{name} {score} {}").at(0).text,
                HasSubstr("more than one way"));
}

TEST(ImportForms, APatternThatCannotWorkIsRefused) {
    EXPECT_THAT(refusal_of("", "{name} {scor}").what(), HasSubstr("no {score}"));
    EXPECT_THAT(refusal_of("", "{score} {score}").what(), HasSubstr("{score} twice"));
    EXPECT_THAT(refusal_of("", "{score} {hq}", cave()).what(), HasSubstr("{hq} is not in"));
    EXPECT_THAT(refusal_of("", "{score}" + std::string(1000, '.')).what(), HasSubstr("1000 bytes"));
}

TEST(ImportForms, ManySkipsOverALongLineDoNotBacktrackForEver) {
    std::string line;
    for (int word = 0; word < 20'000; ++word) {
        line += "1 ";
    }
    EXPECT_THAT(refusal_of(line, "{} {} {} {} {name} {score} {} x").what(),
                HasSubstr("does not fit"));
}

}  // namespace
}  // namespace host::scores
