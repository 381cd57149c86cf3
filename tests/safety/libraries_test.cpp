// Files in a plugin folder that are not games for this host, or do not stay as they were.
#include "safety/safety_test.hpp"

#include <elf.h>
#include <sys/stat.h>

#include <cstddef>
#include <functional>

namespace {

using test::Path;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Oddity {
    std::string name;
    std::function<void(const Path&)> make;
    /// What follows the file's name in the report.
    std::string report;
};

auto holding(const std::string& bytes) {
    return [=](const Path& file) { test::write_text(file, bytes); };
}

auto copy_of(const std::string& fixture) {
    return [=](const Path& file) { copy_file(test::fixture(fixture), file); };
}

auto game_changed_by(const std::function<void(std::string&)>& change) {
    return [=](const Path& file) {
        std::string bytes = test::read_text(test::fixture("mischief"));
        change(bytes);
        test::write_text(file, bytes);
    };
}

auto needing_version(const std::string& version, const std::string& newer) {
    return game_changed_by(
        [=](std::string& bytes) { bytes.replace(bytes.find(version), version.size(), newer); });
}

class OddFile : public test::SafetyTest, public testing::WithParamInterface<Oddity> {};

TEST_P(OddFile, IsReportedWithCauseAndRemedyAndSparesTheOtherGames) {
    const Path file = scratch.data().plugins() / "odd.so";
    create_directories(file.parent_path());
    GetParam().make(file);
    const auto reports_it = testing::ContainsRegex(file.native() + " " + GetParam().report);

    const test::Finished listing = scratch.gamehost({"list"});
    EXPECT_EQ(listing.status, 0);
    EXPECT_THAT(listing.out, HasSubstr("gridworld"));
    EXPECT_THAT(listing.err, reports_it);
    EXPECT_THAT(error_of(3, {"play", "odd"}), reports_it);
    EXPECT_THAT(listing.err, testing::ContainsRegex("[Rr]emove it"));
    EXPECT_THAT(error_of(3, {"play", file}), testing::AllOf(reports_it, Not(HasSubstr("emove"))));
    EXPECT_THAT(error_of(0, {"play", "gridworld"}, winning_walk), Not(HasSubstr("odd.so")));
}

INSTANTIATE_TEST_SUITE_P(
    Each, OddFile,
    testing::Values(
        Oddity{"junk", holding("Not a library at all.\n"), "is not a library\\. "},
        Oddity{"empty", holding(""), "is empty. Copy or build it again"},
        Oddity{"only a magic number", holding("\177ELF"), "is cut short or damaged. Copy"},
        Oddity{"first half", game_changed_by([](auto& bytes) { bytes.resize(bytes.size() / 2); }),
               "is cut short or damaged. Copy"},
        Oddity{"all but a byte", game_changed_by([](auto& bytes) { bytes.pop_back(); }),
               "is cut short or damaged. Copy"},
        Oddity{"for another processor", game_changed_by([](auto& bytes) {
                   bytes[offsetof(Elf64_Ehdr, e_machine)] = EM_SPARCV9;
               }),
               "is built for processor 43 .*Rebuild the game here"},
        Oddity{"an object file",
               game_changed_by([](auto& bytes) { bytes[offsetof(Elf64_Ehdr, e_type)] = ET_REL; }),
               "is a program or an object file.*-shared"},
        Oddity{"for Windows", holding("MZ" + std::string(200, '\0')),
               "is for Windows, and this is Linux. Get the game's .so file"},
        Oddity{"too large",
               [](const Path& file) {
                   test::write_text(file, "");
                   resize_file(file, (256U << 20U) + 1);
               },
               "is larger than the limit of 256 MiB. Strip it"},
        Oddity{"FIFO", [](const Path& file) { mkfifo(file.c_str(), S_IRWXU); },
               "is a pipe, socket or device, not a library\\. "},
        Oddity{"folder", [](const Path& file) { create_directory(file); },
               "is a folder, not a library\\. "},
        Oddity{"dangling link", [](const Path& file) { create_symlink("gone.so", file); },
               "is a link that leads to no file. Mend"},
        Oddity{"link to itself", [](const Path& file) { create_symlink(file, file); },
               "is a link that leads to no file. Mend"},
        Oddity{"not a game", copy_of("not_a_game"), "is not a game: .*GAMEHOST_GAME"},
        Oddity{"other ABI", [](const Path& file) { test::write_mischief(file, "abi 2"); },
               "needs SDK ABI 2, but this host has ABI 1. Upgrade gamehost"},
        Oddity{"no ABI", [](const Path& file) { test::write_mischief(file, "abi 0"); },
               "failed in load: its descriptor lacks .abi = GH_ABI"},
        Oddity{"missing dependency", copy_of("needy"),
               "needs not_a_game.so, .*Link it in statically.*beside.*Install that"},
        Oddity{"newer libstdc++", needing_version("CXXABI_1.3", "CXXABI_9.9"),
               "needs version CXXABI_9.9[.0-9]* of libstdc.*is older. .*-static-libstdc"},
        Oddity{"newer C library", needing_version("GLIBC_2", "GLIBC_9"),
               "needs version GLIBC_9[.0-9]* of lib.*is older. Build the game on this system"},
        Oddity{"undefined symbol", copy_of("unlinked"),
               "uses the symbol borrowed_descriptor, which nothing defines. Rebuild"},
        Oddity{"bad id", [](const Path& file) { test::write_mischief(file, "", "../up"); },
               "failed in load: its id \"../up\" is not .*tell its author"}),
    test::name_of_case<Oddity>);

using Libraries = test::SafetyTest;

TEST_F(Libraries, WhoeverNamesAGamesSourceOrFolderIsToldToBuildIt) {
    const Path source = scratch / "mygame" / "game.cpp";
    test::write_text(source, "// A game.\n");
    for (const Path& named : {source, source.parent_path()}) {
        EXPECT_THAT(error_of(3, {"play", named}),
                    testing::EndsWith(
                        "not a library. Build the game, and give the path of its library.\n"));
    }
}

TEST_F(Libraries, AStrippedOneIsListedAndPlayed) {
    ASSERT_EQ(test::run({{"strip", "--strip-all", test::drop_in_mischief(scratch)}}).status, 0);
    EXPECT_THAT(output_of({"list"}), HasSubstr("Misbehaves to order."));
    EXPECT_THAT(output_of({"play", "mischief"}, "step\n"), HasSubstr("Count: 1"));
}

TEST_F(Libraries, OneThatIsReachedByALinkOrHasAnAwkwardNameIsPlayed) {
    const Path real = test::write_mischief(scratch / "elsewhere" / "my \"gäme\" $HOME.so");
    create_directories(scratch.data().plugins());
    create_symlink(real, scratch.data().plugins() / "link.so");
    EXPECT_THAT(output_of({"play", "mischief"}, "step\n"), HasSubstr("Count: 1"));
    EXPECT_THAT(output_of({"play", real}, "step\n"), HasSubstr("Count: 1"));
}

TEST_F(Libraries, OneThatRepeatsAnIdIsReportedWithTheOneThatIsUsed) {
    const Path first = test::drop_in_mischief(scratch);
    const Path second = test::write_mischief(first.parent_path() / "a.so", "in create crash");
    EXPECT_THAT(error_of(0, {"list"}), HasSubstr(second.native() + " repeats the id \"mischief\"" +
                                                 ", and " + first.native() + " is used instead"));
    EXPECT_THAT(output_of({"play", "mischief"}), HasSubstr("Count: 0"));
}

TEST_F(Libraries, OverwritingOrRemovingOneInMidGameChangesNothing) {
    const Path library = test::drop_in_mischief(scratch);
    test::Process host{scratch.command({"play", "mischief"})};
    host.await_output("Count: 0");
    test::write_text(library, "junk");
    host.send("threads\n");
    host.await_output("threads: done");
    remove(library);
    host.send("step\nend\n");
    EXPECT_EQ(host.finish().status, 0);
    EXPECT_EQ(scratch.sql("SELECT score FROM high_scores"), "2\n");
}

TEST_F(Libraries, NoneIsLoadedFromTheWorkingFolder) {
    test::write_mischief(scratch / "mischief.so");
    test::Command command = scratch.command({"list"});
    command.environment["GAMEHOST_PLUGIN_PATH"] = ":";
    EXPECT_THAT(test::run(command).out, AllOf(HasSubstr("erebor"), Not(HasSubstr("mischief"))));
}

}  // namespace
