// Files and levels, from `--set` to the score table.
#include "fixtures/fixtures.hpp"
#include "host_test.hpp"
#include "platform/file.hpp"

#include <nlohmann/json.hpp>

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Packs : public HostTest {
protected:
    void SetUp() override {
        using namespace std::string_literals;
        drop_in_lamps(scratch);
        write_text(pack, "\xff\0*.\r\n**\n..*\n"s);
    }

    Path pack = scratch / "My Pack.txt";
    std::string set_pack = "pack=My Pack.txt";
};

TEST_F(Packs, AScoreIsReplayedAndVerifiedAfterItsFileHasGone) {
    const std::string played = output_of({"play", "lamps", "--set", set_pack}, "light 2\n");
    EXPECT_EQ(played, "Lamps\non  .\nLamps\non on\n");
    remove(pack);
    EXPECT_EQ(output_of({"replay", "1"}), played);
    EXPECT_EQ(nlohmann::json::parse(output_of({"verify", "--json"}))[0]["verdict"], "verified");
}

TEST_F(Packs, ARunIsResumedAfterItsFileHasGone) {
    Process host{scratch.command({"play", "lamps", "--set", set_pack, "--set", "level=3"})};
    host.send("light 1\n");
    host.await_output("on  . on\n");
    host.kill();
    remove(pack);
    EXPECT_THAT(output_of({"saves"}), HasSubstr("  lamps level 3  "));
    EXPECT_EQ(nlohmann::json::parse(output_of({"saves", "--json"})).at(0).at("level"), 3);
    EXPECT_EQ(output_of({"resume"}, "light 2\n"), "Lamps\non  . on\nLamps\non on on\n");
    EXPECT_EQ(scratch.sql("SELECT variant, outcome FROM high_scores"), "..*|won\n");
}

TEST_F(Packs, AFileMayHave512KiBAndNoMore) {
    write_text(pack, std::string(512 * 1024UL - 2, '\xfe') + ".\n");
    const std::string played = output_of({"play", "lamps", "--set", set_pack}, "light 1\n");
    EXPECT_EQ(output_of({"replay", "1"}), played);
    write_text(pack, std::string(512 * 1024UL - 1, '\xfe') + ".\n");
    EXPECT_THAT(error_of(1, {"play", "lamps", "--set", set_pack}),
                HasSubstr("My Pack.txt is larger than the limit of 512 KiB"));
}

TEST_F(Packs, WhatCannotBePlayedIsNamedAndIsNoFaultOfTheGame) {
    EXPECT_THAT(error_of(1, {"play", "lamps", "--set", "pack=none.txt"}), HasSubstr("none.txt"));
    EXPECT_THAT(error_of(2, {"play", "lamps", "--set", "pack="}), HasSubstr("the path of a file"));
    EXPECT_THAT(error_of(2, {"play", "lamps", "--set", set_pack, "--set", "level=2"}),
                HasSubstr("Level 2 cannot be played: it has no dark lamp."));
    EXPECT_THAT(error_of(2, {"simulate", "lamps", "--set", "level=5"}),
                HasSubstr("There is no level 5: the last is level 4."));
    write_text(pack, "");
    EXPECT_THAT(error_of(2, {"play", "lamps", "--set", set_pack}), HasSubstr("The pack is empty."));
    EXPECT_THAT(saves(), testing::IsEmpty());
}

TEST_F(Packs, ARecordingOfALevelThatCannotBePlayedDoesNotVerify) {
    output_of({"play", "lamps"}, "light 1\n");
    scratch.sql(R"(UPDATE runs SET recording = replace(recording, '"level":1', '"level":3'))");
    const Finished finished = scratch.gamehost({"verify"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, HasSubstr("Level 3 cannot be played"));
}

TEST_F(Packs, InfoListsTheLevelsWithThoseThatThePlayerHasWon) {
    output_of({"play", "lamps", "--set", set_pack}, "light 2\n");
    output_of({"play", "lamps", "--set", set_pack, "--set", "level=3"}, "draw\n");
    output_of({"play", "lamps", "--set", set_pack, "--set", "level=3", "--name", "Ann"},
              "light 1\nlight 2\n");
    EXPECT_THAT(output_of({"info", "lamps", "--set", set_pack}),
                HasSubstr("Levels (--set level=N):\n"
                          "  1  Row *.   won\n"
                          "  2  Row **   cannot be played: it has no dark lamp\n"
                          "  3  Row ..*\n"));
    EXPECT_THAT(output_of({"info", "snake"}), Not(HasSubstr("Levels")));
}

TEST_F(Packs, SimulatePlaysTheLevelOfAFile) {
    const auto results = nlohmann::json::parse(output_of(
        {"simulate", "lamps", "--set", set_pack, "--set", "level=3", "--seed", "1", "--json"}));
    EXPECT_EQ(results["outcomes"]["won"], 1000);
    EXPECT_EQ(results["lengths"]["minimum"], 2);
}

TEST_F(Packs, AWatchedRunMovesIntoAFileThatHasChanged) {
    Process host{scratch.command({"play", "lamps", "--watch", "--set", set_pack})};
    host.send("light 1\n");
    host.await_output("on  .\nLamps\non  .\n");
    host::platform::replace_file(pack, "...\n");
    host.await_output("on  .  .\n");
    EXPECT_EQ(host.finish().status, 0);
}

TEST_F(Packs, ADrawIsStoredAndVerified) {
    output_of({"play", "lamps"}, "draw\n");
    EXPECT_EQ(scratch.sql("SELECT outcome FROM high_scores"), "draw\n");
    EXPECT_THAT(output_of({"scores", "lamps"}), HasSubstr("draw"));
    EXPECT_EQ(nlohmann::json::parse(output_of({"verify", "--json"}))[0]["verdict"], "verified");
}

}  // namespace
}  // namespace test
