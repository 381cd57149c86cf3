// `play --watch`, with a library that is rebuilt under it.
#include "platform/file.hpp"
#include "tally/tally_test.hpp"

#include <fstream>

namespace test {
namespace {

using testing::HasSubstr;

/// Three commands into a game whose step is 1.
class Watch : public HostTest {
protected:
    void SetUp() override {
        write_text(library, build_with_step(1));
        host.emplace(scratch.command(
            {"play", "./tally.so", "--watch", "--seed", "1", "--record", "run.jsonl"}));
        host->send("a\nb\nc\n");
        host->await_output("total 3\n");
    }

    static std::string build_with_step(int step) { return read_text(tally_build(step)); }

    Path library = scratch / "tally.so";
    std::optional<Process> host;
};

TEST_F(Watch, ARebuildReplaysTheRunIntoTheNewCodeAndNothingIsStored) {
    write_text(library, build_with_step(10));
    host->await_output("total 30\n");
    host->await_error("Reloaded tally.so");
    host->send("d\n");
    host->await_output("total 40\n");
    EXPECT_EQ(host->finish().status, 0);
    EXPECT_THAT(read_text(scratch / "run.jsonl"), HasSubstr("chosen seed"));
    EXPECT_FALSE(exists(scratch.data().database()));
    EXPECT_THAT(saves(), testing::IsEmpty());
}

TEST_F(Watch, AHalfWrittenBuildLeavesTheOldGameRunningUntilItIsWhole) {
    const std::string next = build_with_step(10);
    host::platform::replace_file(library, next.substr(0, next.size() / 4));
    host->await_error("The new build was not loaded.");
    EXPECT_THAT(host->await_error("\n"), HasSubstr("tally.so"));
    host->send("d\n");
    host->await_output("total 4\n");

    write_text(library, next);
    EXPECT_EQ(host->await_output("total 40\n"), "total 40\n");
}

TEST_F(Watch, ALibraryIsNotTriedUntilTheLinkerHasFinishedIt) {
    // The host looks at the library at every command.
    const auto expect_old_game = [&](std::string_view total) {
        host->send("d\n");
        EXPECT_EQ(host->await_output("\n"), total);
    };
    write_text(library, "");
    expect_old_game("total 4\n");
    {
        // It looks whole, but more may yet be written into it.
        std::ofstream linker{library, std::ios::binary};
        linker << build_with_step(10) << std::flush;
        expect_old_game("total 5\n");
    }
    host->await_output("total 50\n");
    EXPECT_THAT(host->finish().err, testing::Not(HasSubstr("not loaded")));
}

TEST_F(Watch, AfterAFaultTheNextBuildCarriesOnFromJustBeforeIt) {
    write_text(library, build_with_step(13));
    host->await_output("total 39\n");
    host->send("d\n");
    EXPECT_THAT(host->await_error("Rebuild it"), HasSubstr("unlucky"));
    write_text(library, build_with_step(10));
    host->await_output("total 30\n");
    EXPECT_EQ(host->finish().status, 0);
}

TEST_F(Watch, LeavingAfterAFaultEndsWithThatFault) {
    write_text(library, build_with_step(13));
    host->await_output("total 39\n");
    host->send("d\ne\n");
    EXPECT_EQ(host->finish().status, 3);
}

TEST_F(Watch, MovesThatNowEndTheGameStopJustBeforeTheEnd) {
    write_text(library, build_with_step(40));
    host->await_output("total 80\n");
    EXPECT_THAT(host->await_error("just before"), HasSubstr("now end the game"));
}

}  // namespace
}  // namespace test
