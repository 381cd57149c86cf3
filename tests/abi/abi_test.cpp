// Games that were built against the first header, in v1/, still mean what they meant.
#include "platform/environment.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <gamehost/harness.hpp>

#include <cstddef>

extern "C" const gh_game* corridor_game();

namespace {

using namespace gamehost;
using testing::HasSubstr;
using testing::Not;

static_assert(GH_ABI == 1);
#define RELEASED_CONSTANT(name, value) static_assert((name) == (value));
#include "released_constants.inc"

// A field that a later release put in a struct's tail padding would not change its `size`.
#define ENDS_WITH(Struct, field) \
    static_assert(offsetof(Struct, field) + sizeof(decltype(Struct::field)) == sizeof(Struct))
ENDS_WITH(gh_host, refuse);
ENDS_WITH(gh_setup, files);
ENDS_WITH(gh_event, command);
ENDS_WITH(gh_look, label);
ENDS_WITH(gh_board, second_click);
ENDS_WITH(gh_stat, text);
ENDS_WITH(gh_prompt, suggestion);
ENDS_WITH(gh_action, keys);
ENDS_WITH(gh_frame, action);
ENDS_WITH(gh_score, headline);
ENDS_WITH(gh_scorecard, report);
ENDS_WITH(gh_option, choices);
ENDS_WITH(gh_level, problem);
ENDS_WITH(gh_level_list, add);
ENDS_WITH(gh_game, hint);
ENDS_WITH(gh_buffer, used);
ENDS_WITH(gh_hint, reason);
ENDS_WITH(gh_hint_card, report);

TEST(FirstHeader, EveryFieldOfADescriptorIsRead) {
    const About expected{
        .id = "corridor",
        .title = "The Corridor",
        .summary = "Walk to the exit.",
        .rules = "Each step is a square.",
        .version = "0.9",
        .rules_version = 7,
        .options =
            {{.key = "start", .summary = "the first square", .maximum = 1, .default_value = 0},
             {.key = "lit", .kind = OptionKind::on_off, .maximum = 1, .default_value = 1},
             {.key = "mood",
              .kind = OptionKind::choice,
              .maximum = 2,
              .choices = {"calm", "tense", "bold"}}},
        .score_order = ScoreOrder::low_wins,
        .score_layout = ScoreLayout::best,
        .best_details = {"mood", "lit"}};
    EXPECT_EQ(Harness(corridor_game(), {}).about(), expected);
}

TEST(FirstHeader, EveryFieldOfAFrameIsRead) {
    Board board{3, 1, {U'.', Role::floor}};
    board.at(1, 0) = {U'@', Role::player};
    board.at(2, 0) = {U'>', Role::exit};
    board.column_labels = "abc";
    board.row_labels = {"1"};
    Frame expected;
    expected.hint("Type step.", Audience::plain);
    expected.board(board);
    expected.status({{"Luck", 42, 99}, {"Air", 0, 0, "stale"}}, Audience::visual);
    expected.ask({"How far? ", Ask::number, -4, 6, 5}, Audience::visual);
    expected.action({.command = "quit", .label = "give up", .keys = "q end", .quits = true});

    EXPECT_EQ(Harness(corridor_game(), {.seed = 42, .options = {{"start", 1}}}).frame(), expected);
}

TEST(FirstHeader, EveryFieldOfAScoreIsRead) {
    Harness game{corridor_game(), {.seed = 42}};
    game.leave();
    EXPECT_EQ(game.score(), (Score{.value = 42,
                                   .outcome = Outcome::quit,
                                   .ranked = false,
                                   .cheated = true,
                                   .variant = "narrow",
                                   .details = {{"lit", 1}, {"mood", -1}}}));
}

TEST(FirstHeader, EveryFieldOfAnAnswerIsRead) {
    bridge::Instance game{bridge::import_descriptor(corridor_game()), {}};
    game.input({.command = "step"});
    EXPECT_EQ(game.next(), Next::tick(40));
}

std::string corridor_library(const std::string& name) {
    return host::to_text(test::built().root / "tests" / "abi" / name)
        .append(host::platform::library_suffix());
}

class EveryDescriptorSize : public testing::TestWithParam<const char*> {
protected:
    test::Scratch scratch;
};

INSTANTIATE_TEST_SUITE_P(FirstHeader, EveryDescriptorSize,
                         testing::Values("corridor", "corridor-shorter", "corridor-longer"));

TEST_P(EveryDescriptorSize, PlaysThroughTheHostAndIsScored) {
    const auto played =
        scratch.gamehost({"play", corridor_library(GetParam()), "--seed", "40"}, "step\nstep\n");
    ASSERT_EQ(played.status, 0) << played;
    const auto board = [](const std::string& row) { return "  abc\n  ---\n1|" + row + "\n"; };
    EXPECT_EQ(played.out, board("@.>") + board("@.>") + board(".@>") + board(".@>") + board("..@"));
    EXPECT_EQ(scratch.sql("select game, variant, score, outcome from high_scores"),
              "corridor|narrow|42|won\n");
}

TEST_P(EveryDescriptorSize, ReportsAFailureToTheHost) {
    const auto played = scratch.gamehost({"play", corridor_library(GetParam())}, "trip\n");
    EXPECT_EQ(played.status, 3);
    EXPECT_THAT(played.err, HasSubstr("the player tripped"));
}

TEST(FirstHeader, WhatAShorterDescriptorLacksIsZero) {
    const auto shown = test::Scratch{}.gamehost({"info", corridor_library("corridor-shorter")});
    EXPECT_EQ(shown.status, 0) << shown;
    EXPECT_THAT(shown.out, HasSubstr("The Corridor"));
    EXPECT_THAT(shown.out, Not(HasSubstr("Walk to the exit.")));
}

TEST(FirstHeader, TheOptionsOfALongerDescriptorAreFoundByTheirOwnSize) {
    const test::Scratch scratch;
    const auto played = scratch.gamehost({"play", corridor_library("corridor-longer"), "--seed",
                                          "40", "--set", "start=1", "--set", "mood=bold"},
                                         "step\n");
    ASSERT_EQ(played.status, 0) << played;
    EXPECT_EQ(test::read_text(scratch.data().scores_file("corridor")), "42\n2\n1\n");
}

}  // namespace
