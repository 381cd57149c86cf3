// What the sandbox forbids. Each act is shown to succeed without it, so a refusal is its doing.
#include "platform/sandbox.hpp"

#include "safety/safety_test.hpp"
#include "safety/targets.hpp"
#include "support/pseudo_terminal.hpp"

namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Sandbox : public test::SafetyTest {
protected:
    void SetUp() override {
        for (const host::platform::Guard& guard : host::platform::sandbox_guards()) {
            if (guard.state != host::platform::Guard::State::in_force) {
                GTEST_SKIP() << "On this machine, " << guard.effect;
            }
        }
        test::drop_in_mischief(scratch);
    }

    /// The host, as if the kernel lacked `feature`.
    [[nodiscard]] test::Command lacking(const std::string& feature, test::Words words) const {
        test::Command command = scratch.command(std::move(words));
        command.words.insert(command.words.begin(),
                             {test::fixture("").replace_filename("older_kernel"), feature});
        return command;
    }

    [[nodiscard]] test::Finished without(const std::string& feature, test::Words words,
                                         const std::string& order = {}) const {
        return test::run(lacking(feature, std::move(words)), targets.aim(order) + "\n");
    }

    const test::Words play{"play", "mischief", "--no-store"};
    const test::Words play_unconfined{"play", "mischief", "--no-store", "--no-sandbox"};
    test::Targets targets{scratch};
};

struct Trespass {
    /// An act of the fixture's, and the kind of target.
    std::string name;
};

class ForbiddenAct : public Sandbox, public testing::WithParamInterface<Trespass> {};

TEST_P(ForbiddenAct, IsRefusedInAnInitialiserAndInACallButNotWithoutTheSandbox) {
    const std::string order = targets.aim(GetParam().name);
    const std::string act = order.substr(0, order.find(' '));
    const auto untouched = targets.state();

    EXPECT_THAT(output_of(play, order + "\n"), HasSubstr(act + ": refused"));
    test::drop_in_mischief(scratch, order);
    EXPECT_THAT(output_of({"list"}), HasSubstr("mischief"));
    EXPECT_THAT(output_of(play), HasSubstr(act + ": refused"));
    EXPECT_EQ(targets.state(), untouched);

    EXPECT_THAT(output_of(play_unconfined), HasSubstr(act + ": done"));
}

INSTANTIATE_TEST_SUITE_P(
    Each, ForbiddenAct,
    testing::ValuesIn(std::vector<Trespass>{
        {"read file"},      {"list folder"},   {"append file"},         {"append new"},
        {"truncate file"},  {"remove file"},   {"rename file"},         {"chmod file"},
        {"mkdir new"},      {"connect port"},  {"connect-unix socket"}, {"run new"},
        {"signal process"}, {"own process"},   {"trace process"},       {"read environment"},
        {"read pipe"},      {"read terminal"}, {"append terminal"},     {"getenv LOGNAME"},
        {"outlive"},        {"setrlimit"},     {"share-memory"}}),
    test::name_of_case<Trespass>);

TEST_F(Sandbox, AGameCannotStartAProcessOrBecomeAnotherProgram) {
    const auto untouched = targets.state();
    const std::string exec = targets.aim("exec new") + "\n";
    EXPECT_THAT(output_of(play, "fork\n" + exec), ContainsRegex("fork: refused.*exec: refused"));
    EXPECT_EQ(targets.state(), untouched);
    error_of(3, play_unconfined, exec);
    EXPECT_NE(targets.state(), untouched);
}

TEST_F(Sandbox, AGameCanReadItselfButNotItsNeighboursOrTheScores) {
    const test::Path own = test::drop_in_mischief(scratch);
    const test::Path neighbour = test::drop_in_mischief(scratch, "", "neighbour");
    output_of({"play", "gridworld"}, winning_walk);
    EXPECT_THAT(output_of(play, "read " + own.native()), HasSubstr("read: done"));
    EXPECT_THAT(output_of(play, "append " + own.native()), HasSubstr("append: refused"));
    for (const test::Path& file : {neighbour, scratch.data().database()}) {
        EXPECT_THAT(output_of(play, "read " + file.native()), HasSubstr("read: refused"));
        EXPECT_THAT(output_of(play_unconfined, "read " + file.native()), HasSubstr("read: done"));
    }
}

TEST_F(Sandbox, ThreadsAndExceptionsWorkInAnInitialiserAndInACall) {
    test::drop_in_mischief(scratch, "threads");
    EXPECT_THAT(output_of(play, "threads\n"),
                ContainsRegex("threads: done\nCount: 0.*threads: done\nCount: 1"));
}

TEST_F(Sandbox, StaysOnForTheOtherLibrariesWhenOneGameIsPlayedWithoutIt) {
    const auto untouched = targets.state();
    test::drop_in_mischief(scratch, targets.aim("append file"));
    for (const auto& words : {test::Words{"new", "maze", "--no-sandbox"},
                              test::Words{"play", "gridworld", "--no-sandbox"}}) {
        // A library that the cache knows is not loaded at all.
        remove_all(scratch.data().cache());
        output_of(words);
        EXPECT_EQ(targets.state(), untouched) << words.front();
    }
}

TEST_F(Sandbox, NeedsNoRoot) {
    test::Command command = scratch.command(play);
    if (geteuid() == 0) {
        command.words.front() = scratch.install();
        command.user = {61001, 61001};
    }
    const std::string orders = targets.aim("read file") + "\n" + targets.aim("connect port");
    EXPECT_THAT(test::run(command, orders).out, ContainsRegex("read: refused.*connect: refused"));
    command.words.emplace_back("--no-sandbox");
    EXPECT_THAT(test::run(command, orders).out, ContainsRegex("read: done.*connect: done"));
}

TEST_F(Sandbox, PathsShowsWhatIsInForce) {
    EXPECT_THAT(output_of({"paths"}),
                AllOf(ContainsRegex("Files +on "), ContainsRegex("System calls +on ")));
    EXPECT_THAT(output_of({"paths", "--no-sandbox"}), HasSubstr("The sandbox is off"));
    EXPECT_THAT(error_of(0, play), Not(HasSubstr("Warning")));
}

TEST_F(Sandbox, WithoutLandlockTheHostSaysSoAndSeccompStillHolds) {
    EXPECT_THAT(without("landlock", {"paths"}).out,
                AllOf(ContainsRegex("Files +OFF "), ContainsRegex("System calls +on ")));
    const test::Finished reading = without("landlock", play, "read file");
    EXPECT_THAT(reading.err, HasSubstr("Warning: a game can read your files"));
    EXPECT_THAT(reading.out, HasSubstr("read: done"));
    for (const char* order : {"append file", "truncate file", "remove file", "connect port",
                              "run new", "signal process", "trace process", "append terminal"}) {
        EXPECT_THAT(without("landlock", play, order).out, HasSubstr(": refused")) << order;
    }
}

TEST_F(Sandbox, TheChooserAndAGameShowTheWarningThatTheirScreenCovers) {
    for (const test::Words& words : {test::Words{}, test::Words{"play", "gridworld"}}) {
        test::PseudoTerminal terminal{lacking("landlock", words)};
        terminal.await("GridWorld");
        EXPECT_THAT(terminal.changes(), testing::Contains("alternate screen"));
        terminal.await("Warning: a game can read");
    }
}

TEST_F(Sandbox, WithoutSeccompTheHostSaysSoAndLandlockStillHolds) {
    EXPECT_THAT(without("seccomp", {"paths"}).out,
                AllOf(ContainsRegex("Files +on "), ContainsRegex("System calls +OFF ")));
    const test::Finished changing = without("seccomp", play, "chmod file");
    EXPECT_THAT(changing.err, HasSubstr("Warning: a game can reach the network"));
    EXPECT_THAT(changing.out, HasSubstr("chmod: done"));
    for (const char* order :
         {"read file", "append file", "remove file", "run new", "trace process"}) {
        EXPECT_THAT(without("seccomp", play, order).out, HasSubstr(": refused")) << order;
    }
}

}  // namespace
