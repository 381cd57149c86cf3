// The small parts that screens are made of.
#include "picture.hpp"
#include "ui/visual/bindings.hpp"
#include "ui/visual/line_editor.hpp"
#include "ui/visual/message_log.hpp"
#include "ui/visual/score_table.hpp"

#include <gmock/gmock.h>

namespace host::ui::visual {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string written(const Lines& lines, int width = 40, Abilities abilities = {}) {
    Canvas canvas{{width, count_of(lines)}, abilities};
    canvas.write(canvas.area(), lines);
    return text_of(canvas);
}

TEST(Wrapping, BreaksAtSpacesAndSplitsOnlyAWordThatCannotFit) {
    EXPECT_EQ(written(wrap("one two three\n\nabcdefghij", 7)), "one two\nthree\n\nabcdefg\nhij\n");
    EXPECT_EQ(written(wrap("山田太郎", 5)), "山田\n太郎\n");
}

TEST(Wrapping, APathThatIsTooLongIsCutAfterASeparator) {
    EXPECT_EQ(written(wrap("in /home/ada/scores.txt", 12)), "in\n/home/ada/\nscores.txt\n");
    EXPECT_EQ(written(wrap("C:\\games\\scores.txt", 12)), "C:\\games\\\nscores.txt\n");
}

TEST(Writing, ALineThatIsTooLongEndsInAnEllipsisAndNeverInHalfACharacter) {
    EXPECT_EQ(written({styled("abcdef"), styled("山田太郎")}, 4), "abc…\n山…\n");
}

TEST(Writing, AControlCharacterNeverReachesATile) {
    EXPECT_EQ(written({styled("a\x1b[2J\xff")}), "a\uFFFD[2J\uFFFD\n");
}

TEST(Writing, WithoutUnicodeEachCharacterKeepsItsWidth) {
    EXPECT_EQ(written({styled("─山e\u0301|")}, 40, {.unicode = false}), "-??e|\n");
    EXPECT_EQ(written({styled("● ★")}, 40, {.unicode = false}), "* +\n");
}

TEST(Writing, OverHalfOfAWideCharacterRemovesTheOtherHalf) {
    Canvas canvas{{4, 1}, {}};
    canvas.write(canvas.area(), styled("山田"));
    canvas.put({1, 0}, U'a', Style::plain);
    canvas.put({2, 0}, U'b', Style::plain);
    EXPECT_EQ(text_of(canvas), " ab\n");
}

const std::string family = "👨\u200D👩\u200D👧";

TEST(Characters, EachIsMeasuredWithAllOfItsMarksAndParts) {
    const std::vector<std::pair<std::string, int>> widths{
        {family, 2},    {"👍🏽", 2},          {"❤\uFE0F", 2}, {"❤", 1},
        {"🇳🇴", 2},      {"1\uFE0F\u20E3", 2},     {"कि", 2},      {"कु", 1},
        {"e\u0301", 1}, {"\u1112\u1161\u11AB", 2}};
    for (const auto& [character, width] : widths) {
        EXPECT_EQ(first_character(character + character), character);
        EXPECT_EQ(display_width(character), width) << character;
    }
}

TEST(Characters, NoneIsSplitByWrappingShorteningOrEditing) {
    constexpr Abilities window{.shapes = true};
    EXPECT_EQ(written(wrap(family + "किकि", 3), 3, window), family + "\nकि\nकि\n");
    EXPECT_EQ(written({styled(family + family + family)}, 4, window), family + "…\n");
    LineEditor editor{"a" + family + "कि"};
    editor.press(Key::left);
    editor.press(Key::backspace);
    EXPECT_EQ(editor.text(), "aकि");
    EXPECT_EQ(editor.excerpt(9).cursor_column, 1);
}

TEST(Characters, ATerminalGetsOnlyThePartsThatEveryTerminalMeasuresAlike) {
    EXPECT_EQ(written({styled(family + "|👍🏽|❤\uFE0F|🇳🇴|कि|e\u0301|")}),
              "👨|👍|❤ |🇳🇴|कि|e\u0301|\n");
}

TEST(Gauge, IsEmptyOrFullOnlyAtItsEnds) {
    const auto bar = [](std::int64_t value) { return gauge(value, 1000, 4, Style::good); };
    EXPECT_EQ(written({bar(-5), bar(0), bar(1), bar(500), bar(999), bar(1000), bar(2000)}),
              "····\n····\n■···\n■■··\n■■■·\n■■■■\n■■■■\n");
}

TEST(Bindings, AKeyGoesToTheFirstActionThatNamesItAndOthersGetAFreeOne) {
    const auto bindings = bind_keys({{.command = "north", .keys = "up n"},
                                     {.command = "nap", .keys = "n ?"},
                                     {.command = "cheat", .hidden = true}});
    EXPECT_THAT(bindings[0].keys, ElementsAre(Key::up, key_of(U'n')));
    EXPECT_THAT(bindings[1].keys, ElementsAre(key_of(U'a')));
    EXPECT_THAT(bindings[2].keys, ElementsAre());
}

TEST(Bindings, ALetterWorksInEitherCaseUnlessEachHasAnAction) {
    const auto bindings = bind_keys({{"walk", "", "w"}, {"run", "", "W"}, {"sit", "", "s"}});
    EXPECT_EQ(find_binding(bindings, key_of(U'W'))->command, "run");
    EXPECT_EQ(find_binding(bindings, key_of(U'S'))->command, "sit");
    EXPECT_EQ(find_binding(bindings, key_of(U'x')), nullptr);
}

TEST(Bindings, ATypedCommandQuitsInAnyCaseUnlessItIsAnotherActions) {
    const auto bindings = bind_keys({{.command = "Quit", .quits = true}, {.command = "QUIT"}});
    EXPECT_TRUE(quits(bindings, " quit "));
    EXPECT_FALSE(quits(bindings, "QUIT"));
    EXPECT_FALSE(quits(bindings, "quite"));
}

TEST(Messages, NewsIsTheLatestForOneTurnAndAnIntroductionUntilThereIsNews) {
    MessageLog log;
    log.add("Welcome.");
    log.begin_turn();
    EXPECT_EQ(written(log.latest(40, 9, Style::plain)), "Welcome.\n");
    log.add("Ouch.");
    EXPECT_EQ(written(log.latest(40, 9, Style::plain)), "Ouch.\n");
    log.begin_turn();
    EXPECT_EQ(written(log.latest(40, 9, Style::plain)), "");
    EXPECT_EQ(written(log.earlier(40, 9, Style::plain)), "Welcome.\nOuch.\n");
}

TEST(Messages, TheOldestAreForgotten) {
    MessageLog log;
    for (std::size_t line = 0; line <= MessageLog::most_lines; ++line) {
        log.add(std::to_string(line));
    }
    const Lines kept = log.latest(40, 100'000, Style::plain);
    EXPECT_EQ(kept.size(), MessageLog::most_lines);
    EXPECT_EQ(kept.front(), styled("1"));
}

TEST(ScoreTable, ThePlayersOwnRowIsTheLastToBeLeftOut) {
    std::vector<scores::Row> rows;
    for (std::int64_t rank = 1; rank <= 10; ++rank) {
        rows.push_back({.id = rank, .rank = rank, .player = "p" + std::to_string(rank)});
    }
    const Lines table = score_table(rows, {40, 2}, 9);
    ASSERT_EQ(table.size(), 2);
    EXPECT_THAT(written({table[0]}), HasSubstr(" 1  p1"));
    EXPECT_THAT(written({table[1]}), HasSubstr("›  9  p9"));
}

}  // namespace
}  // namespace host::ui::visual
