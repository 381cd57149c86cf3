// What holds for every bundled game. `gamehost check` goes further, through the real host.
#include "plugins/playing.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace {

using gamehost::Harness;
using gamehost::OptionKind;
using gamehost::Outcome;

void play_at_random(Harness& game, std::uint64_t seed, int commands) {
    gamehost::Random random{seed};
    for (int sent = 0; sent < commands && !game.is_over(); ++sent) {
        const std::string answer = test::any_answer(game, random);
        const bool is_promised = std::ranges::any_of(game.frame().actions, [&](const auto& action) {
            return action.command == answer && !action.refusable;
        });
        const auto* prompt = game.frame().find<gamehost::Prompt>();
        const bool is_asked = prompt != nullptr && prompt->asks != gamehost::Ask::command;
        game.send(answer);
        if (is_promised || is_asked) {
            ASSERT_EQ(test::refusal(game), "") << answer;
        }
    }
}

/// A playthrough is a line "seed N", and then what plain prints, with each command in «marks».
/// This plays the commands of one again, and writes it anew.
std::string play_again(const std::string& playthrough) {
    constexpr std::string_view open = "«";
    constexpr std::string_view close = "»";
    std::string word;
    std::uint64_t seed = 0;
    std::istringstream{playthrough} >> word >> seed;

    Harness game{{.seed = seed}};
    std::string written = "seed " + std::to_string(seed) + "\n" + game.output();
    for (auto at = playthrough.find(open); at != std::string::npos && !game.is_over();
         at = playthrough.find(open, at)) {
        at += open.size();
        const std::string command = playthrough.substr(at, playthrough.find(close, at) - at);
        written.append(open).append(command).append(close).append("\n").append(game.send(command));
    }
    return written;
}

TEST(EveryGame, PlaysAsItsPlaythroughSays) {
    const test::Path name = host::to_path(Harness{}.about().id + ".txt");
    const std::string recorded =
        test::read_text(test::source_folder() / "tests/plugins/playthroughs" / name);
    const std::string played = play_again(recorded);
    if (played != recorded) {
        const test::Path fresh = std::filesystem::absolute(name);
        test::write_text(fresh, played);
        FAIL() << "The game now plays as in " << fresh << ". If that is meant, take that file as "
               << "the playthrough and, unless only the wording changed, raise rules_version.";
    }
}

TEST(EveryGame, ASeedAndCommandsAlwaysGiveTheSameTranscript) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Harness first{{.seed = seed}};
        Harness second{{.seed = seed}};
        play_at_random(first, seed, 60);
        play_at_random(second, seed, 60);
        EXPECT_EQ(first.transcript(), second.transcript());
        EXPECT_EQ(first.frame(), second.frame());
        EXPECT_EQ(first.score(), second.score());
    }
}

TEST(EveryGame, LeavingEndsItFromAnyState) {
    for (int commands = 0; commands < 20; ++commands) {
        Harness game;
        play_at_random(game, 1, commands);
        if (!game.is_over()) {
            game.leave();
            EXPECT_EQ(game.score().outcome, Outcome::quit);
        }
    }
}

TEST(EveryGame, PlaysOrRefusesEveryMixOfItsOptionsBounds) {
    std::vector<gamehost::Option> options = Harness{}.about().options;
    std::erase_if(options, [](const auto& option) { return option.kind == OptionKind::file; });
    for (gamehost::Option& option : options) {
        if (option.kind == OptionKind::level) {
            option.maximum = std::ssize(Harness::levels());
        }
    }
    for (unsigned mix = 0; mix < 1U << options.size(); ++mix) {
        gamehost::Setup setup;
        unsigned bits = mix;
        for (const gamehost::Option& option : options) {
            setup.options[option.key] = (bits & 1U) != 0 ? option.maximum : option.minimum;
            bits >>= 1U;
        }
        try {
            Harness game{setup};
            play_at_random(game, mix, 2);
            EXPECT_EQ(game.is_over(), game.score().outcome != Outcome::playing);
        } catch (const gamehost::v1_1::BadSetup&) {
            // Only a mix of low and high bounds may be one that does not go together.
            EXPECT_THAT(mix,
                        testing::AllOf(testing::Gt(0), testing::Lt((1U << options.size()) - 1)));
        }
    }
}

}  // namespace
