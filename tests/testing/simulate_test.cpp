// `gamehost simulate`, through the real host.
#include "core/options.hpp"
#include "fixtures/fixtures.hpp"
#include "support/time_limit.hpp"
#include "testing/climb.hpp"
#include "testing/playout.hpp"

#include <gmock/gmock.h>
#include <gamehost/random.hpp>
#include <nlohmann/json.hpp>

#include <map>

namespace {

using nlohmann::json;
using testing::HasSubstr;
using Counts = std::map<std::int64_t, int>;

class Simulate : public testing::Test {
protected:
    /// Without the speed, which is all that may differ from one run to the next.
    json results_of(std::vector<std::string> words) const {
        words.insert(words.begin(), {"simulate", "--json"});
        const test::Finished finished = scratch.gamehost(words);
        EXPECT_EQ(finished.status, 0) << finished;
        EXPECT_EQ(finished.err, "");
        json results = json::parse(finished.out);
        EXPECT_EQ(results.erase("speed"), 1U);
        return results;
    }

    std::string fault_of(std::string_view flaw, const std::string& jobs) const {
        test::drop_in_climb(scratch, flaw);
        const test::Finished finished = scratch.gamehost(
            {"simulate", "climb", "--seed", "3", "--games", "5000", "--jobs", jobs});
        EXPECT_EQ(finished.status, 3) << finished;
        EXPECT_EQ(finished.out, "");
        return finished.err;
    }

    [[nodiscard]] std::string recording() const {
        return host::to_text(scratch.log_file("climb-simulate-"));
    }

    test::Scratch scratch;
};

Counts counts_in(const json& distribution) {
    Counts counts;
    for (const json& bar : distribution["histogram"]) {
        counts[bar["value"]] = bar["games"];
    }
    return counts;
}

class SimulatedGame : public Simulate, public testing::WithParamInterface<std::string> {};

TEST_P(SimulatedGame, AgreesWithTheSameGamesPlayedOneByOne) {
    constexpr int games = 6;
    const std::string library = GetParam() + std::string{host::platform::library_suffix()};
    host::runner::Runner runner{{test::built().runner()}, test::built().games() / library};
    gamehost::Random seeds{7};
    Counts scores;
    Counts lengths;
    std::map<std::string, int> outcomes{
        {"won", 0}, {"lost", 0}, {"draw", 0}, {"quit", 0}, {"unfinished", 0}};
    for (int game = 0; game < games; ++game) {
        host::testing::Script played{{seeds.next(), host::default_settings(runner.about())}};
        host::testing::Playout playout{runner, played};
        playout.play_at_random([&] { return played.turns.size() == 10'000; });
        const host::Score& score = playout.step().score;
        ++scores[score.value];
        ++lengths[std::ssize(played.turns)];
        ++outcomes[std::string{playout.is_over() ? host::name_of(score.outcome) : "unfinished"}];
    }

    const json results = results_of({GetParam(), "--seed", "7", "--games", std::to_string(games)});
    EXPECT_EQ(counts_in(results["scores"]), scores);
    EXPECT_EQ(counts_in(results["lengths"]), lengths);
    EXPECT_EQ(results["outcomes"], json(outcomes));
}

INSTANTIATE_TEST_SUITE_P(Simulate, SimulatedGame, testing::ValuesIn(test::bundled_games()),
                         [](const auto& game) { return game.param; });

TEST_F(Simulate, ResultsDependOnTheSeedAndNotOnTheJobs) {
    const json alone = results_of({"snake", "--seed", "1", "--games", "301", "--jobs", "1"});
    for (const char* jobs : {"2", "7"}) {
        EXPECT_EQ(results_of({"snake", "--seed", "1", "--games", "301", "--jobs", jobs}), alone);
    }
    EXPECT_NE(results_of({"snake", "--seed", "2", "--games", "301"})["lengths"], alone["lengths"]);
}

TEST_F(Simulate, ARandomSeedIsShownSoThatTheRunCanBeRepeated) {
    const json first = results_of({"snake", "--games", "50"});
    EXPECT_EQ(results_of({"snake", "--games", "50", "--seed", first["seed"]}), first);
    EXPECT_NE(results_of({"snake", "--games", "50"})["seed"], first["seed"]);
}

TEST_F(Simulate, TheFiguresAreThoseThatTheRulesGive) {
    test::drop_in_climb(scratch);
    const json results = results_of({"climb", "--seed", "1", "--games", "6000"});
    EXPECT_EQ(results["games"], 6000);
    EXPECT_EQ(results["interrupted"], false);
    EXPECT_TRUE(results.at("fault").is_null());
    // Each margin is four standard deviations.
    EXPECT_NEAR(results["outcomes"]["won"].get<int>(), 3000, 155);
    EXPECT_EQ(results["outcomes"]["won"].get<int>() + results["outcomes"]["lost"].get<int>(), 6000);
    const Counts stakes = counts_in(results["scores"]);
    EXPECT_EQ(stakes.size(), 6U);
    for (std::int64_t stake = 1; stake <= 6; ++stake) {
        EXPECT_NEAR(stakes.at(stake), 1000, 116);
    }
    // A name and a stake, then a walk of 4 squared steps, with a roll for every two of them.
    EXPECT_NEAR(results["lengths"]["mean"].get<double>(), 2 + 16 * 1.5, 1);
    EXPECT_EQ(results["lengths"]["minimum"], 6);
    EXPECT_DOUBLE_EQ(results["commands"].get<double>(),
                     6000 * results["lengths"]["mean"].get<double>());
    EXPECT_FALSE(exists(scratch.data().database()));
    EXPECT_FALSE(exists(scratch.data().saves()));
}

TEST_F(Simulate, AGameThatGoesOnIsStoppedAndCountedApart) {
    test::drop_in_climb(scratch, "never-ends");
    const json results = results_of({"climb", "--games", "3"});
    EXPECT_EQ(results["outcomes"]["unfinished"], 3);
    EXPECT_EQ(counts_in(results["lengths"]), (Counts{{10'000, 3}}));
    EXPECT_THAT(scratch.gamehost({"simulate", "climb", "--games", "1"}).out,
                HasSubstr("A game is stopped after 10000 commands."));
}

TEST_F(Simulate, ASuggestedNumberIsTakenHalfTheTime) {
    test::drop_in_climb(scratch, "suggests-5");
    const Counts stakes =
        counts_in(results_of({"climb", "--seed", "1", "--games", "600"})["scores"]);
    EXPECT_EQ(stakes.size(), 6U);
    EXPECT_NEAR(stakes.at(5), 300 + 50, 48);
}

TEST_F(Simulate, TheReportNamesItsOptionsAndDrawsItsFigures) {
    // A field with no asteroids is cleared from the start.
    const test::Finished finished =
        scratch.gamehost({"simulate", "asteroids", "--seed", "1", "--games", "2", "--jobs", "9",
                          "--set", "x=0", "--set", "y=1", "--set", "g=1"});
    const std::string bar(40, '#');
    EXPECT_THAT(finished.out,
                testing::StartsWith(fmt::format(
                    "Asteroids: 2 random games with --seed 1 --set x=0 --set y=1 --set g=1\n\n"
                    "Outcomes\n"
                    "   won  2  100.0%  {0}\n"
                    "  lost  0    0.0%\n\n"
                    "Scores: least 0, median 0, mean 0.00, most 0\n"
                    "  0  2  100.0%  {0}\n\n"
                    "Commands a game: least 0, median 0, mean 0.00, most 0\n"
                    "  0  2  100.0%  {0}\n\n"
                    "0 commands in ",
                    bar)));
    EXPECT_THAT(finished.out, testing::EndsWith(" s with 2 jobs: 0 a second\n"));
}

TEST_F(Simulate, AFaultNamesTheEarliestSeedThatHasItAndLeavesARecording) {
    gamehost::Random seeds{3};
    int number = 1;
    std::uint64_t seed = seeds.next();
    for (; seed % 100 != 0; seed = seeds.next()) {
        ++number;
    }
    const std::string with_one_job = fault_of("fails-rarely", "1");
    const std::string expected = fmt::format(
        "gamehost: climb failed in input: it aborted.\n"
        "That was in game {} of --seed 3, which has the seed {}.\n"
        "To see it happen again: gamehost replay {}\n",
        number, seed, recording());
    EXPECT_EQ(with_one_job, expected);
    EXPECT_EQ(fault_of("fails-rarely", "6"), expected);
    const test::Finished replay = scratch.gamehost({"replay", recording()});
    EXPECT_EQ(replay.status, 3);
    EXPECT_THAT(replay.err, HasSubstr("climb failed in input: it aborted."));
}

TEST_F(Simulate, AFaultIsAFieldOfTheJson) {
    test::drop_in_climb(scratch, "asks-the-impossible");
    const test::Finished finished =
        scratch.gamehost({"simulate", "climb", "--seed", "3", "--json"});
    EXPECT_EQ(finished.status, 3);
    const json results = json::parse(finished.out);
    EXPECT_EQ(results["seed"], "3");
    EXPECT_EQ(
        results["fault"],
        json({{"message", "climb failed in render: its prompt asks for a number from 1 to 0."},
              {"number", 1},
              {"seed", std::to_string(gamehost::Random{3}.next())},
              {"recording", recording()}}));
}

TEST_F(Simulate, WhatPlayWouldStopAGameForStopsItHere) {
    for (const auto& [flaw, cause] : std::map<std::string, std::string>{
             {"ticks-for-ever", "failed in tick: it asked for more than 10000 ticks in a row"},
             {"asks-the-impossible", "failed in render: its prompt asks for a number from 1 to 0"},
             {"fails-in-destroy", "failed in destroy: it aborted"}}) {
        EXPECT_THAT(fault_of(flaw, "2"), HasSubstr(cause));
        EXPECT_THAT(scratch.gamehost({"replay", recording()}).err, HasSubstr(cause));
    }
}

TEST_F(Simulate, AFrameIsRefusedInTheSameWordsAsByPlayAndCheck) {
    for (const auto& [order, cause] : std::map<std::string, std::string>{
             {"wide-board 600", "its board is 600 by 1, and the limit"},
             {"many-blocks 10001", "it has 10004 blocks in a frame"},
             {"null-text", "its frame has a null pointer"}}) {
        test::drop_in_mischief(scratch, "in render " + order);
        for (const char* command : {"play", "simulate", "check"}) {
            const test::Finished finished = scratch.gamehost({command, "mischief"});
            EXPECT_THAT(finished.out + finished.err, HasSubstr("failed in render: " + cause))
                << command;
        }
    }
}

TEST_F(Simulate, AHangInOneCallIsCaught) {
    const test::TimeLimit limit;
    EXPECT_THAT(
        fault_of("hangs", "2"),
        HasSubstr("failed in input: it did not return within 1 second.\nThat was in game 1 "));
    EXPECT_TRUE(exists(host::to_path(recording())));
}

TEST_F(Simulate, AFaultThatEarlierGamesLedToIsSaidToBeOne) {
    EXPECT_THAT(fault_of("wears-out", "1"),
                testing::AllOf(HasSubstr("That was in game 201 of"),
                               HasSubstr("does not fail when it is played alone")));
    EXPECT_FALSE(exists(host::to_path(recording())));
}

TEST_F(Simulate, ResultsThatDependOnEarlierGamesComeWithAWarning) {
    test::drop_in_climb(scratch, "scores-its-instances");
    const test::Finished finished =
        scratch.gamehost({"simulate", "climb", "--games", "20", "--jobs", "1"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, HasSubstr("these results depend on more than the seed"));
}

TEST_F(Simulate, NumbersOutOfRangeAreWrongUsage) {
    for (const auto& [flag, value] :
         std::multimap<std::string, std::string>{{"--games", "0"},
                                                 {"--games", "1000000001"},
                                                 {"--jobs", "0"},
                                                 {"--jobs", "129"},
                                                 {"--seed", "x"},
                                                 {"--set", "width=1"}}) {
        const test::Finished finished = scratch.gamehost({"simulate", "snake", flag, value});
        EXPECT_EQ(finished.status, 2) << finished;
        EXPECT_THAT(finished.err, HasSubstr("takes a whole number from"));
    }
}

}  // namespace
