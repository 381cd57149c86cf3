// `gamehost check`, through the real host.
#include "fixtures/fixtures.hpp"
#include "recording/format.hpp"
#include "testing/climb.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace {

using nlohmann::json;
using testing::HasSubstr;

/// The one check that failed. Any other has passed, or was skipped because of it.
json only_failure(const test::Finished& finished) {
    EXPECT_EQ(finished.status, 1) << finished;
    const json report = json::parse(finished.out);
    EXPECT_EQ(report["passed"], false);
    json failure;
    for (const json& check : report["checks"]) {
        if (check["result"] == "failed") {
            EXPECT_TRUE(failure.is_null()) << finished;
            failure = check;
        } else if (check["result"] != "passed") {
            EXPECT_EQ(check["blocked_by"], failure["name"]);
        }
    }
    return failure;
}

/// "name # up up", with "#" for any stake.
std::string inputs_in(const std::string& recording_file) {
    using Kind = host::recording::RecordedEvent::Kind;
    std::string words;
    for (const auto& event :
         host::recording::parse_recording(test::read_text(recording_file)).events) {
        if (event.kind == Kind::command) {
            const bool is_stake = event.text.size() == 1 && event.text >= "1" && event.text <= "6";
            words += event.text.size() > 20 ? fmt::format("<{} bytes>", event.text.size())
                                            : (is_stake ? "#" : event.text);
        } else if (event.kind == Kind::ticks) {
            words += fmt::format("<{} ticks>", event.count);
        } else if (event.kind != Kind::assist) {
            words += event.kind == Kind::name ? "name" : "leave";
        }
        words += event.kind == Kind::assist ? "" : " ";
    }
    return words.empty() ? words : words.substr(0, words.size() - 1);
}

class BundledGame : public testing::TestWithParam<std::string> {};

TEST_P(BundledGame, PassesEveryCheck) {
    const test::Finished finished = test::Scratch{}.gamehost({"check", GetParam()});
    EXPECT_EQ(finished.status, 0) << finished;
    EXPECT_THAT(finished.out, testing::ContainsRegex(GetParam() + " passes all 1[0-4] checks.\n$"));
}

INSTANTIATE_TEST_SUITE_P(Check, BundledGame, testing::ValuesIn(test::bundled_games()),
                         [](const auto& game) { return game.param; });

TEST(ExampleGame, PassesEveryCheck) {
    const test::Path library = test::built().root / "examples/lighthouse.so";
    const test::Finished finished = test::Scratch{}.gamehost({"check", library});
    EXPECT_EQ(finished.status, 0) << finished;
}

TEST(Check, ASoundGameGetsALineForEachCheckAndLeavesNothingBehind) {
    const test::Scratch scratch;
    test::drop_in_climb(scratch);
    EXPECT_EQ(scratch.gamehost({"check", "climb"}).out,
              "ok    load         the library loads, and every symbol resolves\n"
              "ok    descriptor   the descriptor is sound\n"
              "ok    random-play  seeded random games run without a fault\n"
              "ok    options      every option works at its bounds\n"
              "ok    actions      every listed action is accepted\n"
              "ok    commands     empty, long and non-ASCII commands are survived\n"
              "ok    leave        leaving ends the game from any state\n"
              "ok    determinism  a seed gives the same frames in a fresh process\n"
              "ok    isolation    interleaved instances share no state\n"
              "ok    purity       render and score change nothing\n"
              "\n"
              "climb passes all 10 checks.\n");
    EXPECT_FALSE(exists(scratch.data().database()));
    EXPECT_FALSE(exists(scratch.data().saves()));
}

TEST(Check, AGameThatPrintsAsWellAsRendersPassesWithANote) {
    const test::Scratch scratch;
    test::drop_in_climb(scratch, "prints-too");
    const test::Finished finished = scratch.gamehost({"check", "climb"});
    EXPECT_EQ(finished.status, 0) << finished;
    EXPECT_THAT(
        finished.out,
        HasSubstr("without a fault\n      Note: It printed \"Height 0, die 0\" to std::cout"));
}

struct Flawed {
    enum class Shown { by_nothing, by_recording, by_fault_in_replay };

    std::string flaw;
    std::string check;
    std::string problem;
    std::string fix;
    Shown shown = Shown::by_nothing;
    /// The shortest way there, by the rules of climb.c, as a pattern for what inputs_in() gives.
    std::string inputs{};
};

std::vector<Flawed> flawed_games() {
    constexpr auto recording = Flawed::Shown::by_recording;
    constexpr auto replay = Flawed::Shown::by_fault_in_replay;
    const std::string stays = "went on waiting after the player left";
    return {
        {"fails-at-load", "load", "It failed as it loaded: it aborted.", "global constructors"},
        {"has-default-out-of-range", "descriptor", "the default 10, which is not", "about()"},
        {"forgets-abi", "descriptor", "lacks .abi = GH_ABI", "gh_game"},
        {"counts-terminator", "descriptor", "control character", "terminating zero"},
        {"repeats-choice", "descriptor", "weather cannot be set to \"SUN\"", "letter case"},
        {"describes-its-process", "descriptor", "not the same in a second process", "constants"},

        {"fails-rolling-at-3", "random-play", "failed in input: it aborted", "debugger", replay,
         "name # up up up roll"},
        {"prints-instead", "random-play", "printed \"Height 0, die 0\" to std::cout", "render()"},
        {"fails-in-destroy", "random-play", "failed in destroy", "debugger", replay,
         "name # up up up up"},
        {"ticks-for-ever", "random-play", "ticks in a row", "gamehost.h", replay,
         "name <10000 ticks>"},
        {"fails-when-idle", "random-play", "failed in tick", "debugger", replay, "<30 ticks>"},
        {"asks-the-impossible", "random-play", "a number from 1 to 0", "gamehost.h", replay,
         "name"},
        {"lacks-detail", "random-play", "no detail named height", "best_details", recording,
         "name # (up up up up|down down down down)"},
        {"fails-rarely", "random-play", "it aborted", "debugger", replay,
         "name # (up up up up|down down down down)"},
        {"suggests-5-fails-on-3", "random-play", "it aborted", "debugger", replay, "name #"},
        {"forgets-size", "random-play", "a gh_prompt whose size field", "gamehost.h", replay},
        {"plays-on-after-winning", "random-play", "but the game went on", "game is over", recording,
         "name # up up up up"},
        {"wears-out", "random-play", "did not happen again in a fresh process", "a leak"},

        {"fails-at-most-ropes", "options", "That was with --set ropes=9.", "narrow", replay},
        {"fails-in-fog", "options", "That was with --set weather=fog.", "narrow", replay},

        {"refuses-down", "actions", R"("down", and then refused it with "No.")", "only while",
         recording, "name # up up down"},
        {"refuses-back", "actions", R"("back", and then refused it)", "only while", recording,
         "name # secret back"},
        {"has-no-outcome", "actions", "neither won nor lost", "score()", recording,
         "name # (up up up up|down down down down)"},
        {"has-unknown-key", "actions", "the key \"esc\"", "gh_action.keys", recording, "name #"},
        {"has-two-line-command", "actions", "in an action's command", "one line", recording,
         "name #"},
        {"shares-key", "actions", R"("down" and "roll" both have the key "d")", "one action",
         recording, "name #"},

        {"fails-on-empty", "commands", "it aborted", "any line", replay, "name # "},
        {"fails-on-accents", "commands", "it aborted", "any line", replay, "name # é"},
        {"fails-on-long", "commands", "it aborted", "any line", replay, "name <1024 bytes>"},
        {"fails-past-bound", "commands", "it aborted", "any line", replay, "name 7"},

        {"stays-at-3", "leave", stays, "leave event", replay, "name # up up up leave"},
        {"stays-in-secret", "leave", stays, "leave event", replay, "name # secret leave"},
        {"stays-after-refusal", "leave", stays, "leave event", replay,
         "name no such command leave"},
        {"fails-in-destroy-after-leave", "leave", "failed in destroy", "leave event", replay,
         "leave"},

        {"seeds-from-clock", "determinism", "in another process, it gave \"Dice", "no clock",
         recording},
        {"shares-dice", "isolation", "second instance in the same process, it gave \"Height",
         "no global", recording, "name # .*roll"},
        {"counts-instances", "isolation", R"("Height 1, die 0" in place of "Height 0, die 0")",
         "no global", recording},
        {"rolls-in-render", "purity", "called twice, it gave \"Wind", "render()", recording, ".*"},
        {"forgets-in-render", "purity", "called twice", "render()", recording, "name # roll"},
        {"settles-in-score", "purity", "not called between moves, it gave \"(score", "score()",
         recording, "name # roll (up|down|roll)"},
    };
}

class FlawedGame : public testing::TestWithParam<Flawed> {};

TEST_P(FlawedGame, FailsTheOneCheckWithAFixAndAShortRecording) {
    const Flawed& game = GetParam();
    const test::Scratch scratch;
    test::drop_in_climb(scratch, game.flaw);
    const json failure = only_failure(scratch.gamehost({"check", "climb", "--json"}));
    ASSERT_EQ(failure["name"], game.check) << failure;
    EXPECT_THAT(failure["problem"].get<std::string>(), HasSubstr(game.problem));
    EXPECT_THAT(failure["fix"].get<std::string>(), HasSubstr(game.fix));
    if (game.shown == Flawed::Shown::by_nothing) {
        EXPECT_TRUE(failure["recording"].is_null());
        return;
    }
    const auto recording = failure["recording"].get<std::string>();
    EXPECT_THAT(inputs_in(recording), testing::MatchesRegex(game.inputs));
    const test::Finished replay = scratch.gamehost({"replay", recording});
    if (game.shown == Flawed::Shown::by_recording) {
        EXPECT_EQ(replay.status, 0) << replay;
        return;
    }
    EXPECT_EQ(replay.status, 3) << replay;
    const std::string fault = test::lines_of(replay.err).back().substr(sizeof "gamehost:");
    EXPECT_THAT(failure["problem"].get<std::string>(), testing::StartsWith(fault));
}

INSTANTIATE_TEST_SUITE_P(Check, FlawedGame, testing::ValuesIn(flawed_games()),
                         [](const auto& game) {
                             std::string name = game.param.flaw;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(Check, AFailureShowsItsFixAndTheCommandThatReplaysIt) {
    const test::Scratch scratch;
    const test::Path library = scratch / "mine" / test::drop_in_climb(scratch).filename();
    test::write_text(library, test::read_text(test::drop_in_climb(scratch, "fails-in-fog")));
    remove_all(scratch.data().plugins());

    const test::Finished finished = scratch.gamehost({"check", host::to_text(library)});
    EXPECT_EQ(finished.status, 1);
    const std::string recording = host::to_text(scratch.log_file("climb-check-options-"));
    EXPECT_THAT(
        finished.out,
        HasSubstr(
            "FAIL  options      every option works at its bounds\n"
            "      climb failed in create: it aborted. That was with --set weather=fog.\n"
            "      Fix: Make the game work with these values, or narrow the options' ranges.\n"
            "      To refuse a file, or values that do not go together, throw BadSetup or\n"
            "      call gh_host.refuse().\n"
            "      See: gamehost replay " +
            recording + " --game " + host::to_text(library) + "\n"));
    EXPECT_THAT(finished.out, testing::EndsWith("skip  isolation    until options passes\n"
                                                "skip  purity       until options passes\n\n"
                                                "climb: 7 passed, 1 failed, 2 skipped.\n"));
    EXPECT_EQ(scratch.gamehost({"replay", recording, "--game", host::to_text(library)}).status, 3);
}

TEST(Check, ALibraryThatDoesNotLoadFailsTheFirstCheckWithItsRemedy) {
    const test::Scratch scratch;
    const std::map<std::string, std::pair<std::string, std::string>> cases{
        {"needy", {"which is not among the system's libraries.", "Install that"}},
        {"not_a_game", {"does not export gamehost_game().", "GAMEHOST_GAME"}},
        {"unlinked", {"borrowed_descriptor, which nothing defines.", "all of its sources"}}};
    for (const auto& [name, words] : cases) {
        const json failure =
            only_failure(scratch.gamehost({"check", host::to_text(test::fixture(name)), "--json"}));
        EXPECT_EQ(failure["name"], "load");
        EXPECT_THAT(failure["problem"].get<std::string>(), testing::EndsWith(words.first));
        EXPECT_THAT(failure["fix"].get<std::string>(), HasSubstr(words.second));
    }
}

TEST(Check, AFaultAsTheLibraryIsUnloadedFailsToo) {
    const test::Scratch scratch;
    test::drop_in_mischief(scratch, "in unload abort");
    const json failure = only_failure(scratch.gamehost({"check", "mischief", "--json"}));
    EXPECT_EQ(failure["name"], "load");
    EXPECT_THAT(failure["problem"].get<std::string>(), HasSubstr("failed in unload: it aborted"));
}

TEST(Check, ARefusalThatEarlierRunsLedToIsSaidToBeOne) {
    const test::Scratch scratch;
    test::drop_in_climb(scratch, "stops-quitting");
    const json failure = only_failure(scratch.gamehost({"check", "climb", "--json"}));
    EXPECT_THAT(failure["problem"].get<std::string>(), HasSubstr("not happen again in a fresh"));
    EXPECT_THAT(failure["fix"].get<std::string>(), HasSubstr("static variables"));
}

TEST(Check, AnUnknownGameIsWrongUsage) {
    const test::Finished finished = test::Scratch{}.gamehost({"check", "snak"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("snake"));
}

}  // namespace
