// What `gamehost check` finds with words, hidden actions, clicks, files and levels.
#include "fixtures/fixtures.hpp"
#include "recording/format.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace {

using testing::HasSubstr;

class Exploring : public testing::Test {
protected:
    test::Finished check_wordy(std::string_view flaw) const {
        const std::string name = "wordy" + std::string{host::platform::library_suffix()};
        const std::string bytes = test::read_text(test::built().root / "tests" / "testing" / name);
        test::write_text(scratch.data().plugins() / name, test::patched(bytes, "@flaw@", flaw));
        return scratch.gamehost({"check", "wordy", "--json"});
    }

    static nlohmann::json first_failure(const test::Finished& finished) {
        const auto report = nlohmann::json::parse(finished.out);
        for (const auto& check : report["checks"]) {
            if (check["result"] == "failed") {
                return check;
            }
        }
        throw std::runtime_error{"no check failed"};
    }

    test::Scratch scratch;
};

TEST_F(Exploring, AnActionThatIsMarkedRefusableAndAFileThatIsRefusedAreNoFailures) {
    const test::Finished finished = check_wordy("");
    EXPECT_EQ(finished.status, 0) << finished;
}

TEST_F(Exploring, AnActionThatIsNotSoMarkedMayNotBeRefused) {
    const auto failure = first_failure(check_wordy("does-not-say-refusable"));
    EXPECT_THAT(failure["problem"].get<std::string>(), HasSubstr(R"("north", and then refused)"));
    EXPECT_THAT(failure["fix"].get<std::string>(), HasSubstr("mark it as refusable"));
}

TEST_F(Exploring, AClickMayNotHaveTheKeyOfAnAction) {
    EXPECT_THAT(first_failure(check_wordy("shares-key-with-click"))["problem"].get<std::string>(),
                HasSubstr(R"("peek" and "dig {x} {y}" both have the key "p")"));
}

TEST_F(Exploring, AFaultOnAnOddFileLeavesARecordingThatHoldsTheFile) {
    const auto failure = first_failure(check_wordy("fails-on-zero-in-file"));
    EXPECT_EQ(failure["name"], "options");
    EXPECT_THAT(failure["problem"].get<std::string>(), HasSubstr("--set list=<4096 bytes>"));
    EXPECT_EQ(scratch.gamehost({"replay", failure["recording"].get<std::string>()}).status, 3);
}

TEST_F(Exploring, AGameWithLevelsPassesWithItsOwnAndWithAPack) {
    test::drop_in_lamps(scratch);
    test::write_text(scratch / "pack.txt", "***\n.*\n");
    EXPECT_EQ(scratch.gamehost({"check", "lamps"}).status, 0);
    const test::Finished finished =
        scratch.gamehost({"check", "lamps", "--set", "pack=pack.txt", "--set", "level=2"});
    EXPECT_EQ(finished.status, 0) << finished;
    EXPECT_THAT(scratch.gamehost({"check", "lamps", "--set", "pack=pack.txt"}).err,
                HasSubstr("Level 1 cannot be played"));
}

TEST_F(Exploring, ALevelMustBeListedWithTheVariantOfItsScores) {
    test::drop_in_lamps(scratch, "mislists its levels");
    EXPECT_THAT(
        first_failure(scratch.gamehost({"check", "lamps", "--json"}))["problem"].get<std::string>(),
        HasSubstr(R"(listed with the variant "", but its score has ".")"));
}

struct Crash {
    std::string flaw;
    /// A pattern for the commands of the shortest run, each followed by a semicolon.
    std::string commands;
};

class CrashingGame : public Exploring, public testing::WithParamInterface<Crash> {};

TEST_P(CrashingGame, IsCaughtWithTheFewestCommands) {
    const auto failure = first_failure(check_wordy(GetParam().flaw));
    EXPECT_THAT(failure["problem"].get<std::string>(), HasSubstr("failed in input: it aborted"));
    const auto file = failure["recording"].get<std::string>();
    const auto recording = host::recording::parse_recording(test::read_text(file));
    std::string commands;
    for (const auto& event : recording.events) {
        commands +=
            event.kind == host::recording::RecordedEvent::Kind::command ? event.text + ';' : "";
    }
    EXPECT_THAT(commands, testing::MatchesRegex(GetParam().commands));
}

INSTANTIATE_TEST_SUITE_P(Check, CrashingGame,
                         testing::Values(Crash{"fails-on-second-word", "([a-z]{5};){2}"},
                                         Crash{"fails-on-third-peek", "peek;peek;peek;"},
                                         Crash{"fails-on-its-own-word", "lantern;"},
                                         Crash{"fails-on-sample", "xyzzy 42;"},
                                         Crash{"fails-in-last-column", "dig 20 [0-9]+;"}),
                         [](const auto& crash) {
                             std::string name = crash.param.flaw;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

}  // namespace
