// The commands that a frame offers, for a search and for the check that commands() agrees with it.
#pragma once

#include "core/model.hpp"
#include "runner/random_player.hpp"

#include <gamehost/bridge/contract.hpp>
#include <gamehost/click.hpp>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace host::runner {

/// The error that a frame shows for the latest command, or null if that was accepted.
inline const Text* refusal_in(const Frame& frame) {
    for (const Block& block : frame.blocks) {
        const auto* text = std::get_if<Text>(&block.content);
        if (text != nullptr && text->kind == TextKind::error) {
            return text;
        }
    }
    return nullptr;
}

/// Adds the command of `click` for each cell. Any of them may be refused.
inline void add_clicks(const Board& board, const Action& click, std::vector<Action>& offers) {
    if (click.command.empty() || click.hidden || click.quits) {
        return;
    }
    // A click that names only a column is the same all the way down it, and so for a row.
    const auto names = [&](const char* part) {
        return click.command.find(part) != std::string::npos;
    };
    const int columns = names("{x}") || names("{column}") ? board.width() : 1;
    const int rows = names("{y}") || names("{row}") ? board.height() : 1;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            offers.push_back(
                {.command = gamehost::v1_1::click_command(board, click, x, y), .refusable = true});
        }
    }
}

/// Replaces `offers` by the frame's actions, clicks and numbers, without those that are hidden or
/// quit. One name stands for all. False if the frame takes any line, or offers too many to list.
inline bool list_offered_commands(const Frame& frame, std::vector<Action>& offers) {
    constexpr std::uint64_t most = gamehost::bridge::max_frame_items;
    offers.clear();
    const auto* prompt = frame.find<Prompt>();
    if (prompt != nullptr && prompt->asks == Ask::name) {
        offers.push_back({.command = std::string{RandomPlayer::name}});
        return true;
    }
    for (const Action& action : frame.actions) {
        if (!action.hidden && !action.quits) {
            offers.push_back({.command = action.command, .refusable = action.refusable});
        }
    }
    for (const Block& block : frame.blocks) {
        if (const auto* board = std::get_if<Board>(&block.content)) {
            add_clicks(*board, board->click, offers);
            add_clicks(*board, board->second_click, offers);
        }
    }
    if (prompt != nullptr && prompt->asks == Ask::number) {
        const std::uint64_t span = static_cast<std::uint64_t>(prompt->maximum) -
                                   static_cast<std::uint64_t>(prompt->minimum);
        if (span >= most) {
            return false;
        }
        for (std::int64_t above = 0; above <= static_cast<std::int64_t>(span); ++above) {
            offers.push_back(
                {.command = std::to_string(prompt->minimum + above), .refusable = true});
        }
    }
    // A frame that offers only to give up is a dead end, unless it has a prompt to type at.
    const bool takes_any_line = offers.empty() && (frame.actions.empty() || prompt != nullptr);
    return offers.size() <= most && !takes_any_line;
}

}  // namespace host::runner
