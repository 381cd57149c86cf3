#include "direct_play.hpp"

#include "core/limits.hpp"
#include "core/options.hpp"
#include "runner/random_player.hpp"

#include <benchmark/benchmark.h>
#include <gamehost/bridge/import.hpp>
#include <gamehost/bridge/import_search.hpp>
#include <gamehost/gamehost.hpp>

#include <map>

// The classes are private to their sources. Here the compiler sees through every call to them, and
// the one game that is exported is Snake, which is in C.
#undef GAMEHOST_GAME
#define GAMEHOST_GAME(...)
// NOLINTBEGIN(bugprone-suspicious-include)
#include "2048/game.cpp"
#include "asteroids/field.cpp"
#include "asteroids/game.cpp"
#include "asteroids/sizing.cpp"
#include "blocks/game.cpp"
#include "blocks/well.cpp"
#include "erebor/command.cpp"
#include "erebor/game.cpp"
#include "erebor/quest.cpp"
#include "erebor/wording.cpp"
#include "erebor/world.cpp"
#include "four/game.cpp"
#include "gridworld/game.cpp"
#include "mines/field.cpp"
#include "mines/game.cpp"
#include "mines/hint.cpp"
#include "mines/laying.cpp"
#include "mines/logic.cpp"
#include "sokoban/game.cpp"
#include "sokoban/pack.cpp"
#include "sokoban/warehouse.cpp"
#include "wtk/engine.cpp"
#include "wtk/game.cpp"
#include "wtk/models.cpp"
// NOLINTEND(bugprone-suspicious-include)

namespace bench {
namespace {

using host::runner::RandomPlayer;

/// The answer is valid until the next one.
template <typename Class>
std::string_view choose(const Class& game, RandomPlayer& player, gamehost::Frame& frame) {
    if constexpr (requires(gamehost::v1_1::Commands & list) { game.commands(list); }) {
        static std::string room;
        static std::vector<std::string_view> open;
        const auto fill = [&](gh_buffer& buffer) {
            gamehost::v1_1::Commands list{buffer};
            game.commands(list);
        };
        gamehost::bridge::import_commands(
            gamehost::bridge::import_bytes(room, gamehost::bridge::max_commands_bytes, "", fill),
            open);
        return player.pick(open);
    } else {
        frame.clear();
        game.render(frame);
        return player.answer(frame);
    }
}

template <typename Class>
std::uint64_t play_to_end(Class& game, bool is_real_time, RandomPlayer player,
                          gamehost::Frame& frame) {
    const auto settle = [&](gamehost::Next next) {
        while (next.ticks()) {
            next = game.tick();
        }
        return next;
    };
    std::uint64_t commands = 0;
    for (gamehost::Next next = settle(game.start());
         next.waits() && commands < host::limits::simulated_commands; ++commands) {
        next = settle(game.input({choose(game, player, frame)}));
        if (is_real_time && next.waits()) {
            next = settle(game.tick());
        }
    }
    benchmark::DoNotOptimize(game.score());
    return commands;
}

template <typename Class>
std::uint64_t play_class(std::uint64_t seed, std::uint64_t games) {
    const gamehost::About about = Class::about();
    gamehost::Setup setup{.options = host::default_settings(about)};
    // A level option gets its default from the host, which is left out here.
    for (const gamehost::Option& option : about.options) {
        if (option.kind == gamehost::OptionKind::level) {
            setup.options[option.key] = 1;
        }
    }
    gamehost::Frame frame;
    std::uint64_t commands = 0;
    for (std::uint64_t index = 0; index < games; ++index) {
        setup.seed = host::runner::run_seed(seed, index);
        if constexpr (std::is_constructible_v<Class, const gamehost::Setup&>) {
            Class game{setup};
            commands += play_to_end(game, about.is_real_time(), RandomPlayer{about, setup}, frame);
        } else {
            Class game;
            commands += play_to_end(game, about.is_real_time(), RandomPlayer{about, setup}, frame);
        }
    }
    return commands;
}

/// Snake has no class, so this calls its functions. Its commands are constants, and need no copy.
std::uint64_t play_snake(std::uint64_t seed, std::uint64_t games) {
    using Commands = std::vector<std::string_view>;
    const auto [snake, about] = gamehost::bridge::import_descriptor(gamehost_game());
    std::vector<gh_setting> settings;
    for (const gamehost::Option& option : about.options) {
        settings.push_back({option.default_value.value_or(0), 1});
    }
    Commands open;
    const auto ignore = [](auto... /*given*/) {};
    const auto take = [](const gh_frame* sink, const gh_action* action) {
        if (action->flags == 0) {
            static_cast<Commands*>(sink->context)
                ->emplace_back(action->command.data, action->command.size);
        }
    };
    const gh_frame frame{sizeof frame, &open, ignore, ignore, ignore, ignore, take};
    const gh_scorecard card{sizeof card, nullptr, ignore};
    const gh_host services{sizeof services, nullptr, ignore, ignore};

    std::uint64_t commands = 0;
    for (std::uint64_t index = 0; index < games; ++index) {
        const gh_setup setup{sizeof setup,       host::runner::run_seed(seed, index),
                             snake.option_count, settings.data(),
                             &services,          nullptr};
        // These are the draws that a RandomPlayer would make, without a Frame to make them from.
        gamehost::Random player{gamehost::Random{~setup.seed}.next()};
        void* game = nullptr;
        for (gh_next next = snake.create(&setup, &game); next.kind == GH_NEXT_WAIT; ++commands) {
            open.clear();
            snake.render(game, &frame);
            const std::string_view line = player.pick(open);
            const gh_event event{sizeof event, GH_EVENT_COMMAND, {line.data(), line.size()}};
            snake.input(game, &event);
            next = snake.tick(game);
        }
        snake.score(game, &card);
        snake.destroy(game);
    }
    return commands;
}

}  // namespace

std::uint64_t play_directly(std::string_view id, std::uint64_t seed, std::uint64_t games) {
    const std::map<std::string_view, std::uint64_t (*)(std::uint64_t, std::uint64_t)> players{
        {"2048", play_class<tiles::Tiles>},
        {"asteroids", play_class<asteroids::Asteroids>},
        {"blocks", play_class<blocks::Blocks>},
        {"erebor", play_class<erebor::Erebor>},
        {"four", play_class<four::Four>},
        {"gridworld", play_class<gridworld::GridWorld>},
        {"mines", play_class<mines::Minesweeper>},
        {"snake", play_snake},
        {"sokoban", play_class<sokoban::Sokoban>},
        {"wtk", play_class<wtk::WizardsThievesAndKnights>}};
    return players.at(id)(seed, games);
}

}  // namespace bench
