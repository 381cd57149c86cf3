#include "runner/client/make_safe.hpp"

#include "core/unicode.hpp"

#include <gmock/gmock.h>
#include <gamehost/bridge/contract.hpp>
#include <gamehost/bridge/utf8.hpp>
#include <gamehost/random.hpp>

#include <algorithm>
#include <string>

namespace host::runner {
namespace {

using testing::HasSubstr;

/// Why `value` is refused, or nothing if it is not.
template <typename Value, typename... More>
std::string why_refused(Value value, More... more) {
    try {
        make_safe(value, more...);
        return {};
    } catch (const gamehost::bridge::Breach& breach) {
        return breach.what();
    }
}

About with_option(Option option) {
    return {.id = "a", .options = {std::move(option)}};
}

Frame frame_of(const auto& content) {
    return {.blocks = {Block{content}}};
}

TEST(MakeSafe, AnIdIsOneTo32LowerCaseLettersDigitsAndDashes) {
    EXPECT_EQ(why_refused(About{.id = "a-b_9" + std::string(27, 'x')}), "");
    for (const std::string& id : {std::string(33, 'x'), {}, {"Snake"}, {".."}, {"a b"}}) {
        EXPECT_THAT(why_refused(About{.id = id}), HasSubstr("its id")) << id;
    }
}

TEST(MakeSafe, LengthsAreCountedInCharacters) {
    About about{.id = "a"};
    for (int count = 0; count < 100; ++count) {
        about.title += "é";
    }
    EXPECT_EQ(why_refused(about), "");
    about.title += "x";
    EXPECT_THAT(why_refused(about), HasSubstr("its title is longer than the limit of 100"));
}

TEST(MakeSafe, TextHasAsManyCharactersAfterwardsAsWereCountedInIt) {
    constexpr std::string_view edge_bytes =
        "a\x7f\x80\x8f\x90\x9f\xa0\xbf\xc0\xc1\xc2\xdf\xe0\xed\xef\xf0\xf4\xf5\xf8\xff";
    gamehost::Random random{1};
    for (int round = 0; round < 20'000; ++round) {
        std::string text(6, ' ');
        std::ranges::generate(text, [&] { return random.pick(edge_bytes); });
        ASSERT_EQ(gamehost::bridge::count_characters(text), to_code_points(safe_line(text)).size())
            << testing::PrintToString(text);
    }
}

TEST(MakeSafe, AnOptionNeedsAValueToTakeAndADefaultAmongThem) {
    EXPECT_EQ(why_refused(with_option({.key = "k", .maximum = 3, .default_value = 3})), "");
    EXPECT_THAT(why_refused(with_option({.key = "k", .maximum = 3, .default_value = 4})),
                HasSubstr("the default 4, which is not from 0 to 3"));
    EXPECT_THAT(why_refused(with_option({.key = "k", .kind = OptionKind::choice, .maximum = 3})),
                HasSubstr("allows no value"));
}

TEST(MakeSafe, NamesAreNotRepeated) {
    EXPECT_THAT(why_refused(About{.id = "a", .options = {{"k"}, {"k"}}}), HasSubstr("twice"));
    EXPECT_THAT(why_refused(Score{.details = {{"hp", 1}, {"hp", 2}}}, Next::over()),
                HasSubstr("twice"));
}

TEST(MakeSafe, ABoardMayBe512EachWayAndItsLabelsMustFit) {
    EXPECT_EQ(why_refused(frame_of(Board{512, 512})), "");
    EXPECT_THAT(why_refused(frame_of(Board{1, 513})), HasSubstr("the limit is 512"));
    Board board{3, 2};
    board.column_labels = "ab";
    EXPECT_THAT(why_refused(frame_of(board)), HasSubstr("3 columns and 2 column labels"));
    board.column_labels = "aéc";
    board.row_labels = {"1"};
    EXPECT_THAT(why_refused(frame_of(board)), HasSubstr("2 rows and 1 row labels"));
}

TEST(MakeSafe, ALabelHasAtMostEightCharactersAndNoControls) {
    Board board{1, 1};
    board.look(0, 0).label = "ééééééé\x1b";
    Frame frame = frame_of(board);
    make_safe(frame);
    EXPECT_EQ(frame.find<Board>()->look(0, 0).label, "ééééééé\uFFFD");
    board.look(0, 0).label += "x";
    EXPECT_EQ(why_refused(frame_of(board)),
              "a cell's label is longer than the limit of 8 characters");
}

TEST(MakeSafe, AColourOrAShapeOfALaterReleaseIsIgnored) {
    Board board{1, 1};
    board.look(0, 0) = {.ink = Color{99}, .fill = Color{99}, .shape = Shape{99}};
    Frame frame = frame_of(board);
    make_safe(frame);
    EXPECT_EQ(frame, frame_of(Board{1, 1}));
}

TEST(MakeSafe, EveryCellOfABoardOf80000MayHaveALook) {
    Board board{400, 200};
    board.look(0, 0).fill = Color::red;
    EXPECT_EQ(why_refused(frame_of(board)), "");
}

TEST(MakeSafe, AClickNamesOnlyWhatItsBoardHas) {
    Board board{1, 1};
    for (const char* pattern : {"open {z}", "{x", "{column}", "{x} {row}"}) {
        board.second_click.command = pattern;
        EXPECT_THAT(why_refused(frame_of(board)), HasSubstr("a click may have only")) << pattern;
    }
    board.row_labels = {"1"};
    EXPECT_EQ(why_refused(frame_of(board)), "");
}

TEST(MakeSafe, AGameHasAtMostOneLevelOptionAndTenThousandLevels) {
    const Option level{.key = "a", .kind = OptionKind::level};
    EXPECT_THAT(why_refused(About{.id = "a", .options = {level, {"b", "", level.kind}}}),
                HasSubstr("2 level options"));
    EXPECT_EQ(why_refused(std::vector<Level>(10'000)), "");
    EXPECT_THAT(why_refused(std::vector<Level>(10'001)), HasSubstr("the limit is 10000"));
}

TEST(MakeSafe, ALongDelayIsShortenedToFiveSeconds) {
    Next next = Next::tick(UINT32_MAX);
    make_safe(next);
    EXPECT_EQ(next, Next::tick(5'000));
}

TEST(MakeSafe, AnOutcomeIsMadeToAgreeWithWhetherTheGameIsOver) {
    Score score{.outcome = Outcome::won};
    make_safe(score, Next::wait());
    EXPECT_EQ(score.outcome, Outcome::playing);
    make_safe(score, Next::over());
    EXPECT_EQ(score.outcome, Outcome::quit);
}

}  // namespace
}  // namespace host::runner
