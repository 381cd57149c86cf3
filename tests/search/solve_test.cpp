// `gamehost solve`, through the real host.
#include "e2e/host_test.hpp"
#include "search/games.hpp"
#include "support/pseudo_terminal.hpp"
#include "support/time_limit.hpp"

#include <nlohmann/json.hpp>

namespace {

using nlohmann::json;
using testing::HasSubstr;

class Solve : public test::HostTest {
protected:
    test::Finished solve_heap(std::string_view traits, int stones, test::Words more = {}) const {
        test::drop_in_heap(scratch, traits);
        more.insert(more.begin(), {"solve", "heap", "--set", fmt::format("stones={}", stones)});
        return scratch.gamehost(more);
    }

    test::Finished solve_after(const std::string& game, std::string_view file) const {
        test::write_text(scratch / "moves.txt", file);
        return scratch.gamehost({"solve", game, "--after", "moves.txt", "--json"});
    }
};

TEST_F(Solve, ItsOutputWinsGridWorldInElevenMoves) {
    const std::string commands = output_of({"solve", "gridworld"});
    EXPECT_EQ(test::lines_of(commands).size(), 11);
    output_of({"play", "gridworld"}, commands);
    EXPECT_EQ(scratch.sql("select score, outcome from high_scores"), "11|won\n");
}

TEST_F(Solve, AnyMixOfVerbsFindsTheFewestCommands) {
    for (const char* traits : {"", "no-key", "no-list", "no-key no-list"}) {
        const test::Finished finished = solve_heap(traits, 13);
        EXPECT_EQ(finished.out, "2\n2\n3\n3\n3\n") << traits << finished;
        EXPECT_THAT(finished.err, HasSubstr("It can be won in 5 commands"));
    }
}

TEST_F(Solve, AGameThatCannotBeWonIsLostOnceEachOfItsStatesHasBeenMet) {
    const test::Finished finished = solve_heap("unwinnable", 20, {"--json"});
    EXPECT_EQ(finished.status, 1);
    // It can wait with any heap from 2 to 20 but 19.
    EXPECT_EQ(json::parse(finished.out),
              json::parse(R"({"result": "lost", "commands": [], "states": 18, "seed": "0"})"));
}

// Whoever leaves a multiple of 5, or one more, wins.
TEST_F(Solve, WithTwoSeatsItFindsTheResultAndAMoveThatGetsIt) {
    for (const char* traits : {"duel", "duel no-key no-list"}) {
        for (int stones = 10; stones < 15; ++stones) {
            const test::Finished finished = solve_heap(traits, stones, {"--json"});
            ASSERT_EQ(finished.status, 0) << finished;
            const json solution = json::parse(finished.out);
            const int left = stones - std::stoi(solution["commands"].at(0).get<std::string>());
            EXPECT_EQ(solution["result"], stones % 5 < 2 ? "lost" : "won") << stones;
            EXPECT_EQ(left % 5 < 2, stones % 5 >= 2) << stones;
        }
    }
}

TEST_F(Solve, AtAnyLimitTheResultIsUnknownAndTheLimitIsNamed) {
    for (const auto& [finished, cause] :
         {std::pair{solve_heap("", 50, {"--json", "--states", "10"}), "which --states can raise"},
          std::pair{solve_heap("duel", 50, {"--json", "--states", "10"}),
                    "which --states can raise"},
          std::pair{solve_heap("heavy key-has-history", 100, {"--json"}),
                    "limit of 1024 MiB of memory"},
          std::pair{solve_heap("duel passes no-list", 5, {"--json"}), "more than 1000 commands"},
          std::pair{solve_heap("takes-any-line no-list", 5, {"--json"}),
                    "which commands are open"}}) {
        ASSERT_EQ(finished.status, 1) << finished;
        EXPECT_EQ(json::parse(finished.out)["result"], "unknown");
        EXPECT_EQ(json::parse(finished.out)["commands"], json::array());
        EXPECT_THAT(finished.err, HasSubstr(cause));
    }
}

TEST_F(Solve, AStepThatOffersOnlyToQuitIsADeadEndUnlessItHasAPromptToTypeAt) {
    EXPECT_THAT(solve_heap("only-quits-at-four no-list", 4).err, HasSubstr("It cannot be won."));
    EXPECT_EQ(solve_heap("only-quits-at-four no-list", 7).out, "2\n2\n3\n");
    EXPECT_THAT(solve_heap("only-quits-at-four prompts no-list", 4).err,
                HasSubstr("The result is unknown"));
    EXPECT_EQ(solve_heap("only-quits-at-four prompts", 4).out, "2\n2\n");
}

TEST_F(Solve, AGameThatCrashesHangsOrLiesInMidSearchIsNamed) {
    const test::TimeLimit one_second;
    for (const auto& [traits, fault] :
         {std::pair{"copy-aborts", "heap failed in copy: it aborted"},
          std::pair{"key-hangs", "heap failed in key: it did not return within 1 second"},
          std::pair{"duel list-aborts", "heap failed in commands: it aborted"},
          std::pair{"duel third-seat", "heap failed in turn: it gave 2 as the seat"},
          std::pair{"copy-cheats",
                    "heap failed in copy: it was not won by the commands that won its copy"}}) {
        const test::Finished finished = solve_heap(traits, 20);
        EXPECT_EQ(finished.status, 3) << finished;
        EXPECT_EQ(finished.out, "");
        EXPECT_THAT(finished.err, HasSubstr(fault));
    }
}

TEST_F(Solve, AGameWithoutCopyIsToldWhatToAdd) {
    EXPECT_THAT(error_of(1, {"solve", "snake"}),
                HasSubstr("GAMEHOST_GAME(Class, v1_1::Verb::copy)"));
}

TEST_F(Solve, AFileOfCommandsMeansTheSameHoweverItWasSaved) {
    const test::Finished clean = solve_after("four", "1\n2\n1\n2\n1\n2\n");
    EXPECT_EQ(json::parse(clean.out)["commands"], json::array({"1"}));
    EXPECT_EQ(solve_after("four",
                          "\xef\xbb\xbf"
                          "1\r\n2 \r\n\r\n1\r\n2\r\n\t1\r\n2")
                  .out,
              clean.out);
}

TEST_F(Solve, ALineThatTheGameDoesNotTakeIsNamed) {
    EXPECT_THAT(
        solve_after("four", "4\n\n44\n").err,
        testing::ContainsRegex("Line 3 of .*moves.txt, \"44\", is refused by the game: Type"));
    EXPECT_THAT(solve_after("four", "1\n2\n1\n2\n1\n2\n1\n2\n").err,
                testing::ContainsRegex("Line 8 .* comes after the end"));
}

TEST_F(Solve, AGameThatIsOverHasItsResultForTheSideThatWouldMove) {
    EXPECT_EQ(json::parse(solve_after("four", "1\n2\n1\n2\n1\n2\n1\n").out)["result"], "lost");
    EXPECT_EQ(json::parse(solve_after("four", "3\n1\n2\n1\n2\n1\n2\n1\n").out)["result"], "lost");
    EXPECT_EQ(json::parse(solve_after("sokoban", "rdRRR\n").out)["result"], "won");
}

TEST_F(Solve, OnATerminalItShowsProgressAndCtrlCStopsIt) {
    test::PseudoTerminal terminal{scratch.command({"solve", "four"})};
    terminal.await([&] { return terminal.shows(" of 10000000") && !terminal.shows("] 0 of"); },
                   "progress");
    terminal.type(test::keys::control('c'));
    EXPECT_EQ(terminal.wait(), 1);
    EXPECT_TRUE(terminal.shows("The result is unknown: the search was interrupted."))
        << terminal.screen();
    EXPECT_FALSE(terminal.shows("Searching"));
}

TEST_F(Solve, SimulatePlaysTheListedCommandsAndCanPlayAFaultAgain) {
    test::drop_in_heap(scratch, "lists-too-few");
    const json lengths =
        json::parse(output_of({"simulate", "heap", "--games", "20", "--json"}))["lengths"];
    EXPECT_EQ(lengths["minimum"], 10);
    EXPECT_EQ(lengths["maximum"], 10);

    test::drop_in_heap(scratch, "list-aborts");
    EXPECT_THAT(
        error_of(3, {"simulate", "heap"}),
        testing::AllOf(HasSubstr("failed in commands"), HasSubstr("To see it happen again")));
}

}  // namespace
