// Hands C++ values over through the C ABI. Nothing under bridge/ is for games to use directly.
#pragma once

#include "../about.hpp"
#include "../game.hpp"
#include "../gamehost.h"
#include "contract.hpp"
#include "to_c.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gamehost::bridge {

inline std::vector<gh_text> to_c(const std::vector<std::string>& texts) {
    std::vector<gh_text> views;
    views.reserve(texts.size());
    for (const std::string& text : texts) {
        views.push_back(to_c(text));
    }
    return views;
}

constexpr std::uint32_t flag(bool is_set, std::uint32_t bit) {
    return is_set ? bit : 0U;
}

inline gh_action to_c(const Action& action) {
    return {sizeof(gh_action),
            flag(action.hidden, GH_ACTION_HIDDEN) | flag(action.quits, GH_ACTION_QUITS) |
                flag(action.refusable, GH_ACTION_REFUSABLE),
            to_c(action.command), to_c(action.label), to_c(action.keys)};
}

inline void emit(const gh_frame& out, std::uint32_t audience, const Text& text) {
    out.text(&out, audience, u32(text.kind), to_c(text.lines));
}

inline void emit(const gh_frame& out, std::uint32_t audience, const Board& board) {
    static_assert(sizeof(Cell) == sizeof(gh_cell) &&
                  offsetof(Cell, role) == offsetof(gh_cell, role));
    if (!board.row_labels.empty() && std::ssize(board.row_labels) != board.height()) {
        breach("a board needs a label for every row, or for none, and this one has ",
               board.height(), " rows and ", board.row_labels.size(), " row labels");
    }
    const std::vector<gh_text> row_labels = to_c(board.row_labels);
    std::vector<gh_look> looks;
    looks.reserve(board.looks().size());
    for (const v1_1::Look& look : board.looks()) {
        looks.push_back({sizeof(gh_look), flag(look.marked, GH_LOOK_MARKED), u32(look.ink),
                         u32(look.fill), u32(look.shape), to_c(look.label)});
    }
    const gh_action click = to_c(board.click);
    const gh_action second_click = to_c(board.second_click);
    const gh_board view{sizeof view,
                        u32(board.width()),
                        u32(board.height()),
                        static_cast<const gh_cell*>(static_cast<const void*>(board.data())),
                        to_c(board.column_labels),
                        row_labels.empty() ? nullptr : row_labels.data(),
                        flag(board.grid, GH_BOARD_GRID),
                        to_c(board.title),
                        looks.empty() ? nullptr : looks.data(),
                        click.command.size == 0 ? nullptr : &click,
                        second_click.command.size == 0 ? nullptr : &second_click};
    out.board(&out, audience, &view);
}

inline void emit(const gh_frame& out, std::uint32_t audience, const Status& status) {
    std::vector<gh_stat> stats;
    stats.reserve(status.size());
    for (const Stat& stat : status) {
        stats.push_back(
            {sizeof(gh_stat), to_c(stat.name), stat.value, stat.maximum, to_c(stat.text)});
    }
    out.status(&out, audience, stats.data(), u32(stats.size()));
}

inline void emit(const gh_frame& out, std::uint32_t audience, const Prompt& prompt) {
    const gh_prompt view{sizeof view,
                         u32(prompt.asks),
                         to_c(prompt.text),
                         flag(prompt.suggestion.has_value(), GH_PROMPT_SUGGESTS),
                         prompt.minimum,
                         prompt.maximum,
                         prompt.suggestion.value_or(0)};
    out.prompt(&out, audience, &view);
}

inline void emit(const gh_frame& out, const Frame& frame) {
    for (const Block& block : frame.blocks) {
        std::visit([&](const auto& content) { emit(out, u32(block.audience), content); },
                   block.content);
    }
    for (const Action& action : frame.actions) {
        const gh_action view = to_c(action);
        out.action(&out, &view);
    }
}

inline void emit(const gh_scorecard& card, const Score& score) {
    std::vector<gh_detail> details;
    details.reserve(score.details.size());
    for (const Detail& detail : score.details) {
        details.push_back({to_c(detail.name), detail.value});
    }
    const gh_score view{
        sizeof view,
        u32(score.outcome),
        score.value,
        to_c(score.variant),
        flag(!score.ranked, GH_SCORE_UNRANKED) | flag(score.cheated, GH_SCORE_CHEATED),
        u32(details.size()),
        details.data(),
        to_c(score.headline)};
    card.report(&card, &view);
}

inline void emit(const gh_level_list& list, const std::vector<v1_1::Level>& levels) {
    for (const v1_1::Level& level : levels) {
        const gh_level view{sizeof view, to_c(level.title), to_c(level.variant),
                            to_c(level.problem)};
        list.add(&list, &view);
    }
}

inline void emit(const gh_hint_card& card, const v1_1::Hint& hint) {
    const gh_hint view{sizeof view, to_c(hint.command), to_c(hint.reason)};
    card.report(&card, &view);
}

/// An About as a gh_game that has no functions yet. It points into the About, and into itself.
class AboutView {
public:
    explicit AboutView(const About& about)
        : best_details_{to_c(about.best_details)}, samples_{to_c(about.samples)} {
        for (const Option& option : about.options) {
            const std::vector<gh_text>& choices = choices_.emplace_back(to_c(option.choices));
            options_.push_back({sizeof(gh_option), u32(option.kind), to_c(option.key),
                                to_c(option.summary), option.minimum, option.maximum,
                                option.default_value.value_or(0),
                                flag(!option.default_value, GH_OPTION_ASKED), u32(choices.size()),
                                choices.data()});
        }
        game.size = sizeof game;
        game.abi = GH_ABI;
        game.id = to_c(about.id);
        game.title = to_c(about.title);
        game.summary = to_c(about.summary);
        game.rules = to_c(about.rules);
        game.version = to_c(about.version);
        game.rules_version = about.rules_version;
        game.tick_period_ms = about.tick_period_ms;
        game.option_count = u32(options_.size());
        game.options = options_.data();
        game.score_order = u32(about.score_order);
        game.score_layout = u32(about.score_layout);
        game.best_detail_count = u32(best_details_.size());
        game.best_details = best_details_.data();
        game.flags = flag(about.transcript, GH_GAME_TRANSCRIPT) |
                     flag(about.hides_nothing, GH_GAME_HIDES_NOTHING);
        game.undo = u32(about.undo);
        game.sample_count = u32(samples_.size());
        game.samples = samples_.data();
    }

    gh_game game{};

private:
    std::vector<gh_text> best_details_;
    std::vector<gh_text> samples_;
    std::vector<std::vector<gh_text>> choices_;
    std::vector<gh_option> options_;
};

}  // namespace gamehost::bridge
