// Playing through pipes on Windows, and what is kept of it.
#include "wine.hpp"

#include <list>

namespace test {
namespace {

using testing::HasSubstr;

using Play = WineTest;

TEST_F(Play, TheSharedAsteroidsCasesMatch) {
    const Path cases = source_folder() / "../shared/data/asteroids";
    if (!exists(cases)) {
        GTEST_SKIP() << cases << " is not there.";
    }
    for (int number = 1; number <= 60; ++number) {
        const std::string ending = std::to_string(number) + ".txt";
        EXPECT_EQ(
            output_of({"play", "asteroids", "--no-store"}, read_text(cases / ("input" + ending))),
            read_text(cases / ("output" + ending)))
            << ending;
    }
}

TEST_F(Play, InputAsWindowsProgramsSaveItPlaysAsCleanInputDoes) {
    const std::string clean = output_of({"play", "gridworld"}, "N\nW\n");
    using namespace std::string_view_literals;
    EXPECT_EQ(output_of({"play", "gridworld"}, "\xef\xbb\xbfN\r\nW"), clean);
    EXPECT_EQ(output_of({"play", "gridworld"}, "\xff\xfeN\0\r\0\n\0W\0\r\0\n\0"sv), clean);
}

TEST_F(Play, AJsonFrameIsSentBeforeTheNextCommandIsAwaited) {
    Process host{command({"play", "gridworld", "--ui", "json"})};
    EXPECT_THAT(host.await_output("\n"), HasSubstr(R"("value":0)"));
    host.send("N\n");
    EXPECT_THAT(host.await_output("\n"), HasSubstr(R"("value":1)"));
    EXPECT_EQ(host.finish().status, 0);
}

TEST_F(Play, ACommandLargerThanThePipeReachesTheGame) {
    drop_in("mischief.dll", mischief_dll());
    EXPECT_THAT(output_of({"play", "mischief"}, std::string(120'000, 'x') + "\nb\n"),
                HasSubstr("Count: 2"));
}

TEST_F(Play, AClosedOutputPipeEndsTheRunQuietly) {
    Process host{command({"play", "gridworld", "--no-store"})};
    host.await_output("> ");
    host.close_output();
    host.send("N\n");
    const Finished finished = host.wait();
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(finished.err, "");
}

TEST_F(Play, NamesAndPathsInAnyScriptComeBackUnchanged) {
    const std::string name = R"(Zoë "李" \ 🐉)";
    const Path folder = scratch / "mes données 数据";
    const Words place{"--data-dir", windows_path(folder)};
    const Finished finished =
        gamehost({"play", "gridworld", "--name", name, place[0], place[1]}, winning_walk);
    const Path file = folder / "scores/gridworld/scores.txt";
    EXPECT_THAT(finished.err, HasSubstr(windows_path(file))) << finished;
    EXPECT_EQ(read_text(file), name + "\t11\n");
    EXPECT_THAT(output_of({"scores", "gridworld", place[0], place[1]}), HasSubstr(name));
}

TEST_F(Play, ScoresAreImportedAndExportedOverAFileThatExists) {
    write_text(scratch / "älter.txt", "Ann,30\r\nBob,20\r\n");
    write_text(scratch / "out.txt", "");
    output_of({"import", "gridworld", "älter.txt"});
    output_of({"export", "gridworld", "--output", "out.txt"});
    EXPECT_EQ(read_text(scratch / "out.txt"), "Ann\t30\nBob\t20\n");
}

TEST_F(Play, AFileErrorNamesThePathAndTheCause) {
    const Finished finished = gamehost({"import", "gridworld", "fählt.txt"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("fählt.txt cannot be read: File not found"));
}

TEST_F(Play, FirstRunsAtOnceEachStoreTheirScore) {
    std::list<Process> hosts;
    for (int index = 0; index < 8; ++index) {
        hosts.emplace_back(command({"play", "gridworld", "--no-sandbox"})).send(winning_walk);
    }
    for (Process& host : hosts) {
        const Finished finished = host.finish();
        EXPECT_EQ(finished.status, 0) << finished;
    }
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM high_scores"), "8\n");
    EXPECT_EQ(lines_of(read_text(scratch / "data/scores/gridworld/scores.txt")).size(), 8);
}

TEST_F(Play, AKilledRunIsResumedByOneHostAtATimeAndScoredOnce) {
    Process first{command({"play", "gridworld"})};
    first.send(first_steps);
    first.await_output(halfway);
    EXPECT_EQ(gamehost({"resume"}).status, 1);
    first.kill();
    first.wait();

    output_of({"resume"}, last_steps);
    EXPECT_EQ(scratch.sql("SELECT outcome, score FROM high_scores"), "won|11\n");
    EXPECT_EQ(gamehost({"resume"}).status, 1);
}

}  // namespace
}  // namespace test
