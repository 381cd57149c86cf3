#include "runner/random_player.hpp"

#include <gmock/gmock.h>
#include <gamehost/words.hpp>

#include <map>
#include <set>

namespace {

using host::runner::RandomPlayer;
using testing::ElementsAre;

std::set<std::string> answers_to(const host::Frame& frame) {
    RandomPlayer player{{}, {1}};
    std::set<std::string> answers;
    for (int draw = 0; draw < 500; ++draw) {
        answers.emplace(player.answer(frame));
    }
    return answers;
}

host::Frame asking(const host::Prompt& prompt) {
    return {.blocks = {{prompt}}};
}

TEST(RandomPlayer, TakesOnlyActionsThatAreNeitherHiddenNorQuitting) {
    host::Frame frame{
        .actions = {{.command = "q", .quits = true}, {.command = "x", .hidden = true}}};
    EXPECT_THAT(answers_to(frame), ElementsAre(""));
    frame.actions.insert(frame.actions.begin() + 1, {"a"});
    frame.action({"b"});
    EXPECT_THAT(answers_to(frame), ElementsAre("a", "b"));
}

TEST(RandomPlayer, AnswersWhatIsAsked) {
    using host::Ask;
    EXPECT_THAT(answers_to(asking({.asks = Ask::name})), ElementsAre("Random"));
    EXPECT_THAT(answers_to(asking({"", Ask::number, -1, 1})), ElementsAre("-1", "0", "1"));
    EXPECT_THAT(answers_to(asking({"", Ask::number, -1, 1, 1})), ElementsAre("-1", "0", "1"));
    EXPECT_THAT(answers_to(asking({"", Ask::number, INT64_MIN, INT64_MIN})),
                ElementsAre("-9223372036854775808"));
}

TEST(RandomPlayer, GivesTheSuggestionTheRangeAndTheActionsAThirdEach) {
    host::Frame frame = asking({"", host::Ask::number, 1, 2, 2});
    frame.actions = {{"fold"}, {.command = "q", .quits = true}};
    RandomPlayer player{{}, {1}};
    std::map<std::string, int> counts;
    for (int draw = 0; draw < 6000; ++draw) {
        ++counts[std::string{player.answer(frame)}];
    }
    EXPECT_EQ(counts.size(), 3U);
    // The margin is four standard deviations.
    EXPECT_NEAR(counts["fold"], 2000, 155);
    EXPECT_NEAR(counts["1"], 1000, 155);
    EXPECT_NEAR(counts["2"], 3000, 155);
}

TEST(RandomPlayer, TakesTheSuggestionOnceForEachOptionThatIsLeftToBeAsked) {
    const host::About game{
        .options = {{.key = "x"}, {.key = "y"}, {.key = "z"}, {.key = "w", .default_value = 1}}};
    host::Frame frame = asking({"", host::Ask::number, 1, 2, 2});
    frame.action({"fold"});
    std::set<std::string> third_answers;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        RandomPlayer player{game, {seed, {{"y", 1}}}};
        EXPECT_EQ(player.answer(frame), "2");
        EXPECT_EQ(player.answer(frame), "2");
        third_answers.emplace(player.answer(frame));
    }
    EXPECT_THAT(third_answers, ElementsAre("1", "2", "fold"));
}

TEST(RandomPlayer, TypesALetterOtherThanQWhereAnyLineWillDo) {
    const std::set<std::string> answers = answers_to(asking({"> "}));
    EXPECT_EQ(answers.size(), 25U);
    EXPECT_THAT(answers, testing::Each(testing::MatchesRegex("[a-pr-z]")));
}

TEST(RandomPlayer, CannotForeseeAGameThatDrawsFromTheSameSeed) {
    int hits = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const std::string guess{
            RandomPlayer{{}, {seed}}.answer(asking({"", host::Ask::number, 1, 10}))};
        hits += guess == std::to_string(gamehost::Random{seed}.between(1, 10)) ? 1 : 0;
    }
    EXPECT_NEAR(hits, 100, 40);
}

TEST(RunSeeds, AreTheDrawsOfTheSimulationsSeed) {
    gamehost::Random random{UINT64_MAX};
    for (std::uint64_t index = 0; index < 5; ++index) {
        EXPECT_EQ(host::runner::run_seed(UINT64_MAX, index), random.next());
    }
}

}  // namespace
