// Presents a C++ game through the C ABI. Nothing under bridge/ is for games to use directly.
#pragma once

#include "../about.hpp"
#include "../game.hpp"
#include "../gamehost.h"
#include "contract.hpp"

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace gamehost::bridge {

inline gh_text to_c(std::string_view text) {
    return {text.data(), text.size()};
}

inline std::vector<gh_text> to_c(const std::vector<std::string>& texts) {
    std::vector<gh_text> views;
    views.reserve(texts.size());
    for (const std::string& text : texts) {
        views.push_back(to_c(text));
    }
    return views;
}

template <typename Value>
constexpr std::uint32_t u32(Value value) {
    return static_cast<std::uint32_t>(value);
}

constexpr std::uint32_t flag(bool is_set, std::uint32_t bit) {
    return is_set ? bit : 0U;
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
    const gh_board view{sizeof view,
                        u32(board.width()),
                        u32(board.height()),
                        static_cast<const gh_cell*>(static_cast<const void*>(board.data())),
                        to_c(board.column_labels),
                        row_labels.empty() ? nullptr : row_labels.data()};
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
        const gh_action view{
            sizeof view,
            flag(action.hidden, GH_ACTION_HIDDEN) | flag(action.quits, GH_ACTION_QUITS),
            to_c(action.command), to_c(action.label), to_c(action.keys)};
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
        details.data()};
    card.report(&card, &view);
}

/// Runs one of a game's verbs, and turns an exception into a report to the host.
template <typename Verb>
gh_next guarded(const gh_host& host, const Verb& verb) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(verb())>) {
            verb();
        } else {
            const Next next = verb();
            return {u32(next.kind), next.delay_ms};
        }
    } catch (const std::exception& error) {
        host.fail(&host, to_c(error.what()));
    } catch (...) {
        host.fail(&host, to_c("an exception that is not a std::exception"));
    }
    return {GH_NEXT_OVER, 0};
}

/// An About as a gh_game that has no functions yet. It points into the About, and into itself.
class AboutView {
public:
    explicit AboutView(const About& about) : best_details_{to_c(about.best_details)} {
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
    }

    gh_game game{};

private:
    std::vector<gh_text> best_details_;
    std::vector<std::vector<gh_text>> choices_;
    std::vector<gh_option> options_;
};

/// The descriptor of `Class`, with all that it points to.
template <typename Class>
class Export {
    static_assert(std::is_base_of_v<Game, Class>, "a game derives from gamehost::Game");

public:
    Export() {
        view_.game.create = create;
        view_.game.destroy = destroy;
        view_.game.input = input;
        view_.game.tick = tick;
        view_.game.render = render;
        view_.game.score = score;
    }

    [[nodiscard]] const gh_game* descriptor() const { return &view_.game; }

private:
    struct Running {
        const gh_host* host;
        std::unique_ptr<Game> game;
        /// Kept for its memory, since growing a new one is much of what a small game does.
        mutable Frame frame{};
    };

    static const About& about() {
        static const About description = Class::about();
        return description;
    }

    static std::unique_ptr<Game> construct([[maybe_unused]] const gh_setup& given) {
        if constexpr (std::is_constructible_v<Class, const Setup&>) {
            Setup setup{.seed = given.seed};
            for (std::uint32_t index = 0; index < given.setting_count; ++index) {
                if (given.settings[index].is_set != 0) {
                    setup.options[about().options.at(index).key] = given.settings[index].value;
                }
            }
            return std::make_unique<Class>(setup);
        } else {
            return std::make_unique<Class>();
        }
    }

    static gh_next create(const gh_setup* setup, void** instance) {
        return guarded(*setup->host, [&] {
            auto running = std::make_unique<Running>(Running{setup->host, construct(*setup)});
            const Next first = running->game->start();
            *instance = running.release();
            return first;
        });
    }

    static void destroy(void* instance) { delete static_cast<Running*>(instance); }

    static gh_next input(void* instance, const gh_event* event) {
        const auto& running = *static_cast<Running*>(instance);
        return guarded(*running.host, [&] {
            return running.game->input(
                {{event->command.data, static_cast<std::size_t>(event->command.size)},
                 event->kind == GH_EVENT_LEAVE});
        });
    }

    static gh_next tick(void* instance) {
        const auto& running = *static_cast<Running*>(instance);
        return guarded(*running.host, [&] { return running.game->tick(); });
    }

    static void render(const void* instance, const gh_frame* out) {
        const auto& running = *static_cast<const Running*>(instance);
        guarded(*running.host, [&] {
            running.frame.clear();
            running.game->render(running.frame);
            emit(*out, running.frame);
        });
    }

    static void score(const void* instance, const gh_scorecard* card) {
        const auto& running = *static_cast<const Running*>(instance);
        guarded(*running.host, [&] { emit(*card, running.game->score()); });
    }

    AboutView view_{about()};
};

/// There is no host to report to yet, so an exception from about() ends the process. The C++
/// runtime prints its message.
template <typename Class>
// NOLINTNEXTLINE(bugprone-exception-escape)
const gh_game* descriptor_of() noexcept {
    static const Export<Class> exported;
    return exported.descriptor();
}

}  // namespace gamehost::bridge
