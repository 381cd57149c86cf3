#include "runner/client/make_safe.hpp"

#include <gmock/gmock.h>

#include <string>

namespace host::runner {
namespace {

using testing::HasSubstr;

/// Why `value` is refused, or nothing if it is not.
template <typename Value, typename... More>
std::string objection_to(Value value, More... more) {
    try {
        make_safe(value, more...);
        return {};
    } catch (const Breach& breach) {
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
    EXPECT_EQ(objection_to(About{.id = "a-b_9" + std::string(27, 'x')}), "");
    for (const std::string& id : {std::string(33, 'x'), {}, {"Snake"}, {".."}, {"a b"}}) {
        EXPECT_THAT(objection_to(About{.id = id}), HasSubstr("its id")) << id;
    }
}

TEST(MakeSafe, LengthsAreCountedInCharacters) {
    About about{.id = "a"};
    for (int count = 0; count < 100; ++count) {
        about.title += "é";
    }
    EXPECT_EQ(objection_to(about), "");
    about.title += "x";
    EXPECT_THAT(objection_to(about), HasSubstr("its title is longer than the limit of 100"));
}

TEST(MakeSafe, AnOptionNeedsAValueToTakeAndADefaultAmongThem) {
    EXPECT_EQ(objection_to(with_option({.key = "k", .maximum = 3, .default_value = 3})), "");
    EXPECT_THAT(objection_to(with_option({.key = "k", .maximum = 3, .default_value = 4})),
                HasSubstr("the default 4, which is not from 0 to 3"));
    EXPECT_THAT(objection_to(with_option({.key = "k", .kind = OptionKind::choice, .maximum = 3})),
                HasSubstr("allows no value"));
}

TEST(MakeSafe, NamesAreNotRepeated) {
    EXPECT_THAT(objection_to(About{.id = "a", .options = {{"k"}, {"k"}}}), HasSubstr("twice"));
    EXPECT_THAT(objection_to(Score{.details = {{"hp", 1}, {"hp", 2}}}, Next::over()),
                HasSubstr("twice"));
}

TEST(MakeSafe, ABoardMayBe512EachWayAndItsLabelsMustFit) {
    EXPECT_EQ(objection_to(frame_of(Board{512, 512})), "");
    EXPECT_THAT(objection_to(frame_of(Board{1, 513})), HasSubstr("the limit is 512"));
    Board board{3, 2};
    board.column_labels = "ab";
    EXPECT_THAT(objection_to(frame_of(board)), HasSubstr("3 columns and 2 column labels"));
    board.column_labels = "aéc";
    board.row_labels = {"1"};
    EXPECT_THAT(objection_to(frame_of(board)), HasSubstr("2 rows and 1 row labels"));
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
