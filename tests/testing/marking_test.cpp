// `gamehost test`, through the real host.
#include "support/time_limit.hpp"
#include "testing/class_work.hpp"
#include "testing/marking/difference.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace {

using nlohmann::json;
using testing::HasSubstr;

class Marking : public testing::Test {
protected:
    Marking() {
        test::write_climb_cases(scratch / "cases");
        test::write_climb(scratch / "right.so");
    }

    /// The standard error of a command that must mark nothing.
    [[nodiscard]] std::string refusal_of(std::vector<std::string> words, int status) const {
        words.insert(words.begin(), "test");
        const test::Finished finished = scratch.gamehost(words);
        EXPECT_EQ(finished.status, status) << finished;
        EXPECT_EQ(finished.out, "");
        return finished.err;
    }

    test::Scratch scratch;
};

TEST_F(Marking, ThirtyLibrariesEachGetTheMarksThatTheyDeserve) {
    const test::TimeLimit limit;
    const auto due = test::hand_in_thirty(scratch / "class");
    const test::Finished finished =
        scratch.gamehost({"test", "cases", "class", "--json", "--jobs", "3"});
    EXPECT_EQ(finished.status, 1) << finished.err;
    const json marks = json::parse(finished.out);
    ASSERT_EQ(marks.size(), 90U);
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const json& mark = marks[index];
        const std::string name = fmt::format("student{}.so", index / 3 + 1);
        const bool must_fail = due.at(name).failed.contains(mark["case"]);
        EXPECT_EQ(mark["library"], "class/" + name);
        EXPECT_EQ(mark["passed"], !must_fail) << mark;
        EXPECT_THAT(mark["problem"], HasSubstr(must_fail ? due.at(name).cause : "")) << mark;
    }
    EXPECT_FALSE(exists(scratch.data().root));
}

TEST_F(Marking, TheReportShowsAStraySpaceAndPutsAHangingLibraryLast) {
    const test::TimeLimit limit;
    test::write_climb(scratch / "class/ann/climb.so", "hangs-at-minus-1");
    test::write_climb(scratch / "class/bob.so", "has-stray-space");
    test::write_climb(scratch / "class/.hidden/climb.so");
    test::write_text(scratch / "class/cy.zip", "PK");
    const test::Finished finished = scratch.gamehost({"test", "cases", "class", "right.so"});
    EXPECT_EQ(finished.out,
              "Library             Passed  Failed cases\n"
              "class/bob.so        1 of 3  back, summit\n"
              "right.so            3 of 3\n"
              "class/ann/climb.so  2 of 3  fall\n"
              "\n"
              "class/ann/climb.so, case fall:\n"
              "  climb failed in input: it did not return within 1 second. That was after line\n"
              "  4 of fall.in, \"down\".\n"
              "\n"
              "class/bob.so, case back:\n"
              "  Its output differs from back.out at line 5, column 16, in its spacing.\n"
              "         2 |Height·0,·die·0\n"
              "         3 |Height·0,·die·0\n"
              "         4 |Height·1,·die·0\n"
              "  expected |Height·2,·die·0\n"
              "       got |Height·2,·die·0·\n"
              "           |               ^\n"
              "\n"
              "Libraries that passed every case: 1 of 3.\n");
    EXPECT_EQ(finished.err,
              "gamehost: Left out, as neither a .so or .dll nor a folder with one: class/cy.zip\n");
}

TEST_F(Marking, AStudentWithNoLibraryIsNamedBeforeTheSourcesOfTheOthers) {
    test::write_climb(scratch / "built/ann/build/climb.so", "");
    for (const char* file : {"ann/a", "ann/b", "ann/c", "ann/d", "ann/e", "zoe/a", "zoe/build/b"}) {
        test::write_text(scratch / "built" / file, "");
    }
    EXPECT_THAT(
        scratch.gamehost({"test", "cases", "built/"}).err,
        testing::EndsWith(
            ": built/zoe, built/ann/a, built/ann/b, built/ann/c, built/ann/d and 1 more\n"));
}

TEST_F(Marking, TheCsvHasARowForEachLibraryAndNoFormula) {
    test::write_climb(scratch / "=1+1.so", "refuses-down");
    EXPECT_EQ(scratch.gamehost({"test", "cases", "=1+1.so", "right.so", "--csv"}).out,
              "library,passed,cases,first_failure,case back,case fall,case summit\n"
              "'=1+1.so,2,3,\"Case back: Its output differs from back.out at line 6, column 8.\""
              ",0,1,1\n"
              "right.so,3,3,,1,1,1\n");
}

TEST_F(Marking, ACaseIsWhatPlayPrintsForEveryBundledGame) {
    // A refused name, a blank line, and no last line feed.
    const std::string input = "A\tB\nAda\n3\n5\n\n3\nleft\nfire\nn\n2\nup\né\nright";
    for (const std::string& id : test::bundled_games()) {
        const test::Finished played =
            scratch.gamehost({"play", id, "--no-store", "--seed", "1"}, input);
        ASSERT_NE(played.out, "") << played;
        test::write_text(scratch / "cases-of" / id / "input7.txt", input);
        test::write_text(scratch / "cases-of" / id / "output7.txt", played.out);
        const test::Finished marked = scratch.gamehost({"test", "cases-of/" + id, id});
        EXPECT_EQ(marked.status, 0) << marked;
    }
    EXPECT_EQ(scratch.gamehost({"test", "cases-of/snake", "snake", "--seed", "2"}).status, 1);
}

TEST_F(Marking, OptionsReachEachGameAndOneThatRefusesThemFailsAlone) {
    test::write_climb(scratch / "foggy.so", "fails-in-fog");
    const json marks = json::parse(scratch
                                       .gamehost({"test", "cases", "right.so", "foggy.so", "snake",
                                                  "--set", "weather=fog", "--json"})
                                       .out);
    EXPECT_EQ(marks[0]["passed"], true);
    EXPECT_THAT(marks[3]["problem"], HasSubstr("failed in create"));
    EXPECT_THAT(marks[6]["problem"], HasSubstr("snake has no option"));
}

TEST_F(Marking, HowTheFilesWereSavedMakesNoDifference) {
    std::string expected = test::climb_output({1, 1});
    std::string wide = "\xFF\xFE";
    for (const char byte : expected) {
        wide += {byte, '\0'};
    }
    expected.pop_back();
    test::write_text(scratch / "saved/Input10.TXT",
                     "\xEF\xBB\xBF"
                     "Ada\r\n3\r\nup\r\n");
    test::write_text(scratch / "saved/output10.txt",
                     "\xEF\xBB\xBF" + test::replaced(expected, "\n", "\r\n"));
    test::write_text(scratch / "saved/input9.txt", "Ada\r3\rup");
    test::write_text(scratch / "saved/output9.txt", wide);
    test::write_text(scratch / "saved/README.md", "Two cases.");
    EXPECT_EQ(scratch.gamehost({"test", "saved", "right.so", "--csv"}).out,
              "library,passed,cases,first_failure,case 9,case 10\nright.so,2,2,,1,1\n");
}

TEST_F(Marking, ABlankLineAtTheEndOfTheExpectedOutputIsNamedAsTheCause) {
    test::write_text(scratch / "cases/back.out", test::climb_output({1, 2, 1, 1}) + "\n");
    EXPECT_THAT(scratch.gamehost({"test", "cases", "right.so"}).out,
                HasSubstr("ends before line 8 of back.out, which is blank."));
}

TEST_F(Marking, BadCasesAndMissingGamesAreNamedBeforeAnythingIsMarked) {
    EXPECT_THAT(refusal_of({"none", "right.so"}, 2), HasSubstr("none, cannot be read"));
    EXPECT_THAT(refusal_of({".", "right.so"}, 2), HasSubstr("has no cases"));
    EXPECT_THAT(refusal_of({"cases"}, 2), HasSubstr("GAME is missing"));
    EXPECT_THAT(refusal_of({"cases", "right.so", "gone.so"}, 2), HasSubstr("no file or folder"));
    EXPECT_THAT(refusal_of({"cases", "cases"}, 2), HasSubstr("no file that ends in .so"));
    EXPECT_THAT(refusal_of({"cases", "snaek"}, 2), HasSubstr("Did you mean"));

    test::write_text(scratch / "cases/new.in", "Ada\n");
    EXPECT_THAT(refusal_of({"cases", "right.so"}, 1), HasSubstr("new.in has no new.out"));
    test::write_text(scratch / "cases/new.out", "Height\nH\xF6he\n");
    EXPECT_THAT(refusal_of({"cases", "right.so"}, 1), HasSubstr("Line 2 of cases/new.out"));
    std::filesystem::resize_file(scratch / "cases/new.out", std::uint64_t{257} << 20U);
    EXPECT_THAT(refusal_of({"cases", "right.so"}, 1), HasSubstr("limit of 256 MiB"));
    test::write_text(scratch / "cases/new.out", "");
    test::write_text(scratch / "cases/new.in", std::string(200'000, 'x'));
    EXPECT_THAT(refusal_of({"cases", "right.so", "--csv"}, 1),
                HasSubstr("new.in cannot be played"));
    test::write_text(scratch / "cases/NEW.in", "");
    EXPECT_THAT(refusal_of({"cases", "right.so"}, 1), HasSubstr("are both files of the case"));
}

TEST(FirstDifference, IsFoundInCharactersAndAtEitherEnd) {
    using host::testing::first_difference;
    EXPECT_FALSE(first_difference("a\n> \n", "a\n> "));
    EXPECT_EQ(first_difference("été\n", "étè\n").value().column, 3U);

    const auto longer = first_difference("a\n", "a\n\n").value();
    EXPECT_EQ(longer.line, 2U);
    EXPECT_EQ(longer.expected, std::nullopt);
    EXPECT_EQ(longer.actual, "");
    EXPECT_EQ(first_difference("a\nb\n", "a\n").value().actual, std::nullopt);

    const std::string start(500, 'x');
    EXPECT_EQ(first_difference(start + "a", start + "b").value().actual,
              "..." + std::string(29, 'x') + "b");
}

}  // namespace
