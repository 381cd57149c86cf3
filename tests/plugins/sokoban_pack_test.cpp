// Level packs, as people and their editors save them.
#include "plugins/playing.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <set>

namespace sokoban_packs {
namespace {

using namespace gamehost::v1_1;
using test::replaced;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

constexpr std::string_view bend = "  ####\n###  #\n#@$  #\n#  *.#\n######\n";
constexpr std::string_view lane = "######\n#@$ .#\n######\n";

template <typename... Parts>
std::string joined(const Parts&... parts) {
    return (std::string{} + ... + std::string{parts});
}

std::vector<Level> levels_in(std::string_view pack) {
    return Harness::levels({.files = {{"pack", std::string{pack}}}});
}

std::vector<std::string> each(std::string Level::*field, std::string_view pack) {
    std::vector<std::string> values;
    for (const Level& level : levels_in(pack)) {
        values.push_back(level.*field);
    }
    return values;
}

std::string why_refused(const std::string& pack) {
    try {
        levels_in(pack);
    } catch (const BadSetup& refusal) {
        return refusal.what();
    }
    return "";
}

std::string in_utf16(std::string_view ascii, bool is_big_endian) {
    std::string bytes = is_big_endian ? "\xfe\xff" : "\xff\xfe";
    for (const char letter : ascii) {
        bytes += is_big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

TEST(SokobanPack, ALevelIsTheSameHoweverItWasSaved) {
    const std::string clean{bend};
    const std::vector<std::string> rows{"  ####", "###  #", "#@$  #", "#  *.#", "######"};
    const std::string variant = levels_in(clean).at(0).variant;
    for (const std::string& pack :
         {clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
          replaced(clean, "\n", "\r\r\n"), replaced(clean, "\n", " \t\n"), "\xef\xbb\xbf" + clean,
          in_utf16(clean, false), in_utf16(clean, true), clean.substr(0, clean.size() - 1),
          replaced(clean, " ", "-"), replaced(clean, " ", "_"),
          "   " + replaced(clean, "\n", "\n   "), replaced(clean, "\n", " ; note\n"),
          replaced(replaced(replaced(clean, "@", "p"), "$", "b"), "*", "B"),
          "##########\n\n; Caf\xe9 \x93\xfa\n#1\n\n" + clean + "Author: \xff\n\x1a",
          joined("2-4#|3#2-#|#@$2-#|\n#2-*.#|2(3#)|\n")}) {
        const Harness game{{.files = {{"pack", pack}}}};
        EXPECT_EQ(levels_in(pack).size(), 1) << pack;
        EXPECT_EQ(test::board_rows(game), rows) << pack;
        EXPECT_EQ(game.score().variant, variant) << pack;
    }
}

TEST(SokobanPack, ATitleIsAboveItsLevelOrInATitleLineBelowIt) {
    EXPECT_THAT(each(&Level::title, joined("; A pack\n\n; 1\n\n", lane, "\n; 2\n'Bend'\n\n", bend)),
                ElementsAre("", "Bend"));
    EXPECT_THAT(each(&Level::title, joined("Title: A pack\n\n", lane, "Title: Lane\nAuthor: A\n\n",
                                           bend, "title:Bend\n")),
                ElementsAre("Lane", "Bend"));
    EXPECT_THAT(each(&Level::title, joined("Lane\n", lane, "Bend\n", bend, "A note\n\n", lane,
                                           "\nSolution\nRR\n\n", lane)),
                ElementsAre("Lane", "Bend", "", ""));
}

TEST(SokobanPack, ALevelThatCannotBePlayedIsNamedWithItsCauseAndSpoilsNoOther) {
    for (const auto& [level, cause] : std::vector<std::pair<std::string, std::string>>{
             {"#####\n# $.#\n#####", "no player"},
             {"######\n#@$.+#\n######", "more than one player"},
             {"#####\n#@$.\n#####", "walls are open"},
             {"## ##\n#@$.#\n#####", "walls are open"},
             {"######\n#@$$.#\n######", "more boxes than goals"},
             {"####\n#@.#\n####", "no box"},
             {"####\n#@*#\n####", "on a goal already"},
             {"######\n#@.#$#\n######", "a box is walled off"},
             {"######\n#@$#.#\n######", "a goal is walled off"},
             {"######\n#@$x.#\n######", "line 6 has a character"},
             {"######\n#@$\xc2\xa0.#\n#oooo#\n######", "line 6 has a character"},
             {"######\n#@$\t.#\n######", "line 6 has a tab"},
             {"5#|#@$.#|2(2#", "line 5 has a bracket"},
             {"5#|#@$.#|5#)", "line 5 has a bracket"},
             {"5#|#@0$.#|5#", "run length of 0"},
             {"99999999999999999999999#|#@$.#", "limit of 200 by 200"},
             {"200(200(200(#)))", "limit of 200 by 200"},
             {"200##|#@$.#|5#", "limit of 200 by 200"},
             {"5#|#@$.#|199(5#|)", "limit of 200 by 200"}}) {
        const std::string pack = joined(lane, "\n", level, "\n\n", lane);
        EXPECT_THAT(each(&Level::problem, pack), ElementsAre("", HasSubstr(cause), "")) << level;
        Harness third{{.options = {{"level", 3}}, .files = {{"pack", pack}}}};
        third.send("rr");
        EXPECT_EQ(third.score().outcome, Outcome::won);
    }
}

TEST(SokobanPack, TheLargestLevelPlays) {
    Harness game{{.files = {{"pack", "200#|#@$.195-#|197(#198-#|)200#"}}}};
    EXPECT_EQ(game.board().height(), 200);
    game.send("r");
    EXPECT_EQ(game.score().outcome, Outcome::won);
}

TEST(SokobanPack, AFileWithNoLevelsOrTooManyIsRefused) {
    EXPECT_THAT(why_refused(""), HasSubstr("no level"));
    EXPECT_THAT(why_refused("Dear Ann,\nhere it is.\n"), HasSubstr("no level"));
    std::string many;
    for (int count = 0; count <= 10'000; ++count) {
        many += "#@\n\n";
    }
    EXPECT_THAT(why_refused(many), HasSubstr("10,000 levels"));
    EXPECT_THAT(why_refused(replaced(many, "#@", "200(200#|)")), HasSubstr("4 million squares"));
}

TEST(SokobanPack, ALevelHasATableOfItsOwnWhereverItStands) {
    const std::vector<std::string> variants = each(&Level::variant, joined(lane, "\n", bend));
    EXPECT_NE(variants[0], variants[1]);
    EXPECT_THAT(each(&Level::variant, joined(bend, "\n", lane)),
                ElementsAre(variants[1], variants[0]));
    EXPECT_NE(variants[0], Harness{}.score().variant);
}

TEST(SokobanPack, AllOfMicrobanLoads) {
    const test::Path file = test::source_folder() / "../shared/data/sokoban/microban.xsb";
    if (!exists(file)) {
        GTEST_SKIP() << "There is no " << file;
    }
    const std::string pack = test::read_text(file);
    EXPECT_THAT(levels_in(pack), testing::Each(Field(&Level::problem, "")));
    const std::vector<std::string> variants = each(&Level::variant, pack);
    EXPECT_EQ(variants.size(), 155);
    EXPECT_EQ(std::set(variants.begin(), variants.end()).size(), 155);
}

}  // namespace
}  // namespace sokoban_packs
