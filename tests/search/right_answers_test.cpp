// `gamehost solve` against answers that were found by other programs. scripts/right-answers runs
// these with GAMEHOST_ALL_ANSWERS set, and they then take every case and not just the quick ones.
#include "e2e/host_test.hpp"
#include "platform/environment.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace {

using nlohmann::json;

class RightAnswers : public test::HostTest {
protected:
    json solve_four(const std::string& columns) const {
        std::string lines;
        for (const char column : columns) {
            lines += {column, '\n'};
        }
        test::write_text(scratch / "moves.txt", lines);
        return json::parse(output_of({"solve", "four", "--after", "moves.txt", "--json"}));
    }

    /// A line of the file is the columns so far, and a number whose sign is the result.
    void expect_results_of(const std::string& name, std::size_t quick_cases) const {
        const std::vector<std::string> lines =
            test::lines_of(test::read_text(cases / "four" / name));
        ASSERT_EQ(lines.size(), 300);
        const auto result_for = [](int value) {
            return value > 0 ? "won" : (value < 0 ? "lost" : "draw");
        };
        for (std::size_t index = 0; index < (takes_all ? lines.size() : quick_cases); ++index) {
            std::string columns;
            int value = 0;
            std::istringstream{lines[index]} >> columns >> value;
            const json solution = solve_four(columns);
            ASSERT_EQ(solution["result"], result_for(value)) << columns;
            const std::string move = solution["commands"].at(0);
            EXPECT_EQ(solve_four(columns + move)["result"], result_for(-value)) << columns;
        }
    }

    const test::Path cases = test::source_folder() / "../shared/data";
    const bool takes_all = host::platform::variable("GAMEHOST_ALL_ANSWERS").has_value();
};

TEST_F(RightAnswers, SokobansOwnLevelsTakeAsManyMovesAsTheirShortestSolutions) {
    const auto solutions = test::lines_of(
        test::read_text(test::source_folder() / "tests/plugins/sokoban_solutions.txt"));
    for (std::size_t index = 0; index < (takes_all ? solutions.size() : 6); ++index) {
        const std::string found =
            output_of({"solve", "sokoban", "--set", fmt::format("level={}", index + 1)});
        EXPECT_EQ(test::lines_of(found).size(), solutions.at(index).size()) << index + 1;
    }
}

TEST_F(RightAnswers, MicrobanTakesTheListedFewestMoves) {
    if (!exists(cases / "sokoban")) {
        GTEST_SKIP() << "There are no cases in " << cases;
    }
    std::istringstream table{test::read_text(cases / "sokoban/microban-shortest.txt")};
    table.ignore(100, '\n');
    int solved = 0;
    for (std::size_t level = 0, moves = 0, states = 0; table >> level >> moves >> states;) {
        if (takes_all || states < 1'500) {
            const std::string found =
                output_of({"solve", "sokoban", "--set", fmt::format("level={}", level), "--set",
                           "pack=" + host::to_text(cases / "sokoban/microban.xsb")});
            EXPECT_EQ(test::lines_of(found).size(), moves) << "level " << level;
            ++solved;
        }
    }
    EXPECT_GE(solved, takes_all ? 111 : 5);
}

TEST_F(RightAnswers, PositionsOfFourHaveTheListedResultsAndTheMoveKeepsThem) {
    if (!exists(cases / "four")) {
        GTEST_SKIP() << "There are no cases in " << cases;
    }
    expect_results_of("Test_L3_R1", 12);
    expect_results_of("Test_L2_R1", 2);
}

}  // namespace
