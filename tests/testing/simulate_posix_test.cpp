// `gamehost simulate` on a terminal, and with a game that writes to the runner's pipe.
#include "fixtures/fixtures.hpp"
#include "runner/protocol/messages.hpp"
#include "support/pseudo_terminal.hpp"
#include "testing/climb.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace {

TEST(SimulateOnATerminal, CtrlCClearsTheProgressBarAndShowsTheGamesSoFar) {
    const test::Scratch scratch;
    test::drop_in_climb(scratch);
    test::PseudoTerminal terminal{scratch.command({"simulate", "climb", "--games", "1000000000"}),
                                  100, 60};
    terminal.await([&] { return terminal.shows(" of 1000000000") && !terminal.shows("] 0 of"); },
                   "progress");
    terminal.type(test::keys::control('c'));
    EXPECT_EQ(terminal.wait(), 1);
    EXPECT_THAT(terminal.screen(),
                testing::AllOf(testing::Not(testing::HasSubstr("Simulating")),
                               testing::HasSubstr("Outcomes"),
                               testing::ContainsRegex("interrupted after [0-9]+ of 1000000000")));
}

TEST(SimulateOnATerminal, CtrlCDoesNotWaitForAGameThatWouldTakeHours) {
    const test::Scratch scratch;
    test::drop_in_climb(scratch, "dawdles");
    test::PseudoTerminal terminal{scratch.command({"simulate", "climb"})};
    terminal.await("] 0 of 1000");
    terminal.type(test::keys::control('c'));
    EXPECT_EQ(terminal.wait(), 1);
    EXPECT_TRUE(terminal.shows("interrupted after 0 of 1000 games.")) << terminal.screen();
}

test::Finished simulate_forged(std::vector<host::runner::RunResult> results) {
    namespace protocol = host::runner::protocol;
    std::string order = "in create forge ";
    for (const char byte : protocol::encode(protocol::Simulated{std::move(results)})) {
        order += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    const test::Scratch scratch;
    test::drop_in_mischief(scratch, order);
    return scratch.gamehost({"simulate", "mischief", "--games", "1"});
}

TEST(SimulateWithAForger, ResultsThatNoGameCanHaveAreAFault) {
    using host::Outcome;
    using Results = std::vector<host::runner::RunResult>;
    for (const Results& results :
         {Results{}, Results{{0, 1, Outcome::won}, {0, 1, Outcome::won}},
          Results{{0, 1, static_cast<Outcome>(99)}}, Results{{0, 10'001, Outcome::won}},
          Results{{0, 1, Outcome::playing}}}) {
        const test::Finished finished = simulate_forged(results);
        EXPECT_EQ(finished.status, 3);
        EXPECT_THAT(finished.err, testing::HasSubstr("it wrote rubbish into the pipe to the host"));
    }
}

}  // namespace
