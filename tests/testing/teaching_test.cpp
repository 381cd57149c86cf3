// A whole class: the commands of docs/teaching.md, and an assignment and a contest at full size.
#include "support/gridworld_walk.hpp"
#include "support/time_limit.hpp"
#include "testing/class_work.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <regex>
#include <utility>

namespace {

/// The code blocks of a page, as one shell script and what it should print.
struct PageScript {
    /// An "sh" block must succeed, and what it prints goes to standard error. One that is marked
    /// "student" has Ann's data folder, and her moves as its input. Each command of a "console"
    /// block is echoed, so that the script prints those blocks as they stand.
    explicit PageScript(const std::string& page) {
        std::string fence;
        for (const std::string& line : test::lines_of(page)) {
            if (line.starts_with("```")) {
                close_or_open(std::exchange(fence, fence.empty() ? line : ""), line);
            } else if (fence == "```console") {
                add_console_line(line);
            } else if (!fence.empty()) {
                script += line + '\n';
            }
        }
    }

    std::string script = "set -e\n";
    std::string output;

private:
    void close_or_open(const std::string& open_fence, const std::string& line) {
        if (line == "```sh") {
            script += "{\n";
        } else if (line == "```sh student") {
            script += "(\nexport GAMEHOST_DATA_DIR=\"$PWD/laptops/ann\"\n";
        } else if (open_fence == "```sh") {
            script += "} >&2\n";
        } else if (open_fence == "```sh student") {
            script += ") >&2 <moves.txt\n";
        }
    }

    void add_console_line(const std::string& line) {
        output += line + '\n';
        if (line.starts_with("$ ")) {
            script +=
                fmt::format("cat <<'END'\n{}\nEND\n{{ {}; }} 2>&1 || true\n", line, line.substr(2));
        }
    }
};

std::string without_dates(const std::string& text) {
    return std::regex_replace(text, std::regex{R"(\d{4}-\d\d-\d\d)"}, "YYYY-MM-DD");
}

class Teaching : public testing::Test, protected test::GridWorldWalk {
protected:
    /// Plays the contest week1 in the data folder `laptop`.
    void play_on(const std::string& laptop, const std::string& game, const std::string& name,
                 const std::string& input) const {
        const test::Finished played = scratch.gamehost(
            {"play", game, "--contest", "week1", "--name", name, "--data-dir", laptop}, input);
        EXPECT_EQ(played.status, 0) << played;
    }

    /// "rank name score attempts" for each player.
    [[nodiscard]] std::vector<std::string> standings() const {
        std::vector<std::string> lines;
        for (const auto& row :
             nlohmann::json::parse(scratch
                                       .gamehost({"scores", "gridworld", "--contest", "week1",
                                                  "--standings", "--json"})
                                       .out)) {
            EXPECT_EQ(row["assisted"], false);
            lines.push_back(fmt::format("{} {} {} {}", row["rank"].dump(),
                                        row["player"].get<std::string>(), row["score"].dump(),
                                        row["attempts"].dump()));
        }
        return lines;
    }

    test::Scratch scratch;
};

TEST_F(Teaching, ThePagesCommandsWorkAndPrintWhatItShows) {
    // What the page leaves to the teacher and the students.
    test::write_climb(scratch / "solution.so");
    test::write_climb(scratch / "handed-in/ann.so");
    test::write_climb(scratch / "handed-in/bob.so", "has-stray-space");
    test::write_climb(scratch / "handed-in/cleo.so", "fails-rolling-at-3");
    const auto rounds = [](int count) {
        std::string moves;
        for (int round = 0; round < count; ++round) {
            moves += "left\ndown\nright\ndown\n";
        }
        return moves;
    };
    test::write_text(scratch / "moves.txt", rounds(20));
    play_on("laptops/bob", "2048", "bob", rounds(5));
    play_on("laptops/bob", "2048", "bob", rounds(10));
    play_on("laptops/cleo", "2048", "Rude Name", rounds(5));

    const PageScript page{test::replaced(
        test::read_text(test::source_folder() / "docs/teaching.md"), "gamehost new climb\n",
        "gamehost new climb\nmkdir climb/build\ncp solution.so climb/build/climb.so\n")};
    test::Command command = scratch.command({});
    command.words = {"sh", "-c", page.script};
    const test::Finished finished = test::run(command);
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(without_dates(finished.out), without_dates(page.output));
    EXPECT_THAT(finished.out, testing::EndsWith("3 verified, 0 mismatched, 0 not checkable.\n"));
}

TEST_F(Teaching, ThirtyLibrariesAreMarkedAndAContestInFiveFoldersIsMergedTwice) {
    test::write_climb_cases(scratch / "cases");
    const auto due = test::hand_in_thirty(scratch / "handed-in");
    {
        const test::TimeLimit limit;
        const auto rows =
            test::lines_of(scratch.gamehost({"test", "cases", "handed-in", "--csv"}).out);
        ASSERT_EQ(rows.size(), 31U);
        for (const auto& [name, mark] : due) {
            const std::string start =
                fmt::format("handed-in/{},{},3,", name, 3 - mark.failed.size());
            EXPECT_THAT(rows, testing::Contains(testing::StartsWith(start)));
        }
    }

    // The gold is 11 moves away, and each step north and back adds two.
    const auto walk = [](int detours) {
        std::string moves;
        for (int detour = 0; detour < detours; ++detour) {
            moves += "N\nS\n";
        }
        return moves + winning_walk;
    };
    ASSERT_EQ(scratch.gamehost({"contest", "new", "week1", "gridworld", "--attempts", "2"}).status,
              0);
    play_on("1", "gridworld", "Ann", walk(3));
    play_on("1", "gridworld", "Ann", walk(1));
    play_on("2", "gridworld", "Bob", walk(0));
    // Cleo's best run is her third, since she gave the first up and then changed laptops.
    play_on("3", "gridworld", "Cleo", "N\nQ\n");
    play_on("3", "gridworld", "Cleo", walk(4));
    play_on("4", "gridworld", "Cleo", walk(0));
    play_on("4", "gridworld", "Dev", walk(2));
    // Eve improves her second score with sqlite3.
    play_on("5", "gridworld", "Eve", walk(6));
    play_on("5", "gridworld", "Eve", walk(5));
    ASSERT_EQ(test::run({{"sqlite3", host::to_text(scratch / "5/scores.db"),
                          "UPDATE scores SET score = 1 WHERE score = 21"}})
                  .status,
              0);

    const std::vector<std::string> expected{"1 Bob 11 1", "2 Ann 13 2", "3 Dev 15 1", "4 Cleo 19 2",
                                            "5 Eve 23 2"};
    std::vector<std::string> merge{"merge",       "1/scores.db", "2/scores.db",
                                   "3/scores.db", "4/scores.db", "5/scores.db"};
    const test::Finished first = scratch.gamehost(merge);
    EXPECT_THAT(first.out, testing::HasSubstr("In all: 6 added, 0 already here, 2 left out."));
    EXPECT_EQ(standings(), expected) << first;
    const std::string table = scratch.sql("SELECT * FROM high_scores");

    std::reverse(merge.begin() + 1, merge.end());
    const test::Finished second = scratch.gamehost(merge);
    EXPECT_THAT(second.out, testing::HasSubstr("In all: 0 added, 6 already here, 2 left out."));
    EXPECT_EQ(standings(), expected) << second;
    EXPECT_EQ(scratch.sql("SELECT * FROM high_scores"), table);
    EXPECT_THAT(scratch.gamehost({"verify"}).out, testing::HasSubstr("6 verified, 0 mismatched"));
}

}  // namespace
