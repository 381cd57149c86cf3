// The player of `check` and `simulate`. The host and the runner both use it, so a run that a
// runner played by itself can be played again, move for move, from its seed.
#pragma once

#include "core/model.hpp"

#include <gamehost/click.hpp>
#include <gamehost/random.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace host::runner {

/// The seed of run number `index` in a simulation. It is that draw of Random{seed}, found without
/// making the draws before it.
constexpr std::uint64_t run_seed(std::uint64_t seed, std::uint64_t index) {
    constexpr std::uint64_t splitmix_stride = 0x9e3779b97f4a7c15U;
    return gamehost::Random{seed + index * splitmix_stride}.next();
}

/// Unless it clicks, it allocates nothing. An answer is valid until the next one, or until its
/// frame changes.
class RandomPlayer {
public:
    static constexpr std::string_view name = "Random";

    /// Its draws are unrelated to those that the game makes from the same seed.
    RandomPlayer(const About& game, const Setup& setup)
        : random_{gamehost::Random{~setup.seed}.next()},
          unset_options_{std::ranges::count_if(game.options, [&](const Option& option) {
              return option.is_asked() && !setup.find(option.key);
          })} {}

    std::string_view answer(const Frame& frame) {
        std::ptrdiff_t open = 0;
        for_each_open(frame, [&](const Action& /*action*/, const Board* /*board*/) { ++open; });
        const auto* prompt = frame.find<Prompt>();
        if (prompt != nullptr && prompt->asks == Ask::name) {
            return name;
        }
        if (prompt != nullptr && prompt->asks == Ask::number) {
            if (const auto number = number_for(*prompt, open > 0)) {
                return spell(*number);
            }
        }
        if (open > 0) {
            return command_of(frame, random_.between<std::ptrdiff_t>(0, open - 1));
        }
        if (!frame.actions.empty()) {
            return {};
        }
        // The game takes any line. There is no "q" here, since many games take that to mean "quit".
        constexpr std::string_view letters = "abcdefghijklmnoprstuvwxyz";
        return letters.substr(random_.between<std::size_t>(0, letters.size() - 1), 1);
    }

    /// One of the commands that a game has listed with commands(), which must not be none.
    template <typename Commands>
    std::string_view pick(const Commands& open) {
        return open[random_.between<std::size_t>(0, open.size() - 1)];
    }

private:
    /// Calls `visit` with each action that may be chosen, and then with each such click and its
    /// board.
    template <typename Visit>
    static void for_each_open(const Frame& frame, const Visit& visit) {
        const auto offer = [&](const Action& action, const Board* board) {
            if (!action.hidden && !action.quits && (board == nullptr || !action.command.empty())) {
                visit(action, board);
            }
        };
        for (const Action& action : frame.actions) {
            offer(action, nullptr);
        }
        for (const Block& block : frame.blocks) {
            if (const auto* board = std::get_if<Board>(&block.content)) {
                offer(board->click, board);
                offer(board->second_click, board);
            }
        }
    }

    std::string_view command_of(const Frame& frame, std::ptrdiff_t to_skip) {
        std::string_view command;
        for_each_open(frame, [&](const Action& action, const Board* board) {
            if (to_skip-- == 0) {
                command = board == nullptr ? action.command : click(*board, action);
            }
        });
        return command;
    }

    const std::string& click(const Board& board, const Action& action) {
        const int x = random_.between(0, board.width() - 1);
        const int y = random_.between(0, board.height() - 1);
        return clicked_ = gamehost::v1_1::click_command(board, action, x, y);
    }

    /// Returns nothing if the player takes one of the actions instead.
    std::optional<std::int64_t> number_for(const Prompt& prompt, bool has_actions) {
        // A game's first questions are taken to be for its unset options, and get the suggested
        // answers, so that the usual game is played.
        const bool is_for_option = unset_options_-- > 0;
        // Each kind of answer that is open has the same chance.
        const int kinds = prompt.suggestion ? 3 : 2;
        if (!is_for_option && has_actions && random_.between(1, kinds) == 1) {
            return std::nullopt;
        }
        if (prompt.suggestion && (is_for_option || random_.between(0, 1) == 0)) {
            return prompt.suggestion;
        }
        return random_.between(prompt.minimum, prompt.maximum);
    }

    std::string_view spell(std::int64_t number) {
        char* const first = digits_.data();
        return {first, std::to_chars(first, first + digits_.size(), number).ptr};
    }

    gamehost::Random random_;
    std::ptrdiff_t unset_options_;
    std::array<char, 20> digits_{};
    std::string clicked_;
};

}  // namespace host::runner
