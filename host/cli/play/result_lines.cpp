#include "cli/play/result_lines.hpp"

#include "cli/advice.hpp"
#include "core/words.hpp"
#include "scores/text/format.hpp"
#include "ui/score_line.hpp"

#include <algorithm>

namespace host::cli {
namespace {

std::string text_file_line(const scores::TextUpdate& text) {
    switch (text.state) {
        case scores::TextUpdate::State::updated: return "Written to " + to_text(text.file);
        case scores::TextUpdate::State::holds_better:
            return "The record still stands in " + to_text(text.file);
        default: return with_advice(text.problem, text.advice);
    }
}

/// How a table is kept differently from what its game asks, and the command that changes it.
std::vector<std::string> disagreement_lines(const scores::Disagreement& disagreement) {
    const auto& [table, game, database] = disagreement;
    std::vector<std::string> lines;
    std::vector<std::string> changes;
    if (table.score_order != game.score_order) {
        lines.push_back(
            fmt::format("This library says that {} scores win, but the table of {} keeps its "
                        "order: {} scores win.",
                        name_of(game.score_order), game.id, name_of(table.score_order)));
        changes.push_back(fmt::format("score_order = '{}'", name_of(game.score_order)));
    }
    if (scores::describe_layout(table) != scores::describe_layout(game)) {
        lines.push_back(
            fmt::format("This library asks for another layout, but the scores.txt of {} keeps {}.",
                        game.id, scores::describe_layout(table)));
        const std::string details =
            game.best_details.empty() ? "" : "'" + join(game.best_details, "', '") + "'";
        changes.push_back(fmt::format("layout = '{}', best_details = json_array({})",
                                      name_of(game.score_layout), details));
    }
    lines.push_back(fmt::format(
        R"(If the game has changed on purpose, run: sqlite3 {} "UPDATE games SET {} WHERE id = '{}'")",
        shell_word(to_text(database)), join(changes, ", "), game.id));
    return lines;
}

}  // namespace

std::vector<std::string> result_lines(const session::Result& result) {
    if (result.problem) {
        return {ui::score_line(result) + " " + explain(*result.problem)};
    }
    if (!result.refusal.empty()) {
        return {ui::score_line(result)};
    }
    if (!result.receipt) {
        return {};
    }
    std::vector lines{ui::score_line(result), text_file_line(result.receipt->text)};
    if (result.receipt->disagreement) {
        std::ranges::move(disagreement_lines(*result.receipt->disagreement),
                          std::back_inserter(lines));
    }
    return lines;
}

bool has_failed(const session::Result& result) {
    return result.problem || !result.refusal.empty() ||
           (result.receipt && !result.receipt->text.problem.empty());
}

std::vector<std::string> store_waiting_scores_and_tell(session::Session& session) {
    std::vector<std::string> lines;
    for (const session::Result& result : session::store_waiting_scores(session)) {
        if (result.problem) {
            lines.push_back("A score is waiting to be stored. " + explain(*result.problem));
        } else if (result.receipt || !result.refusal.empty()) {
            lines.push_back(fmt::format("From an earlier game of {}: {}", result.game_title,
                                        join(result_lines(result), " ")));
        }
    }
    return lines;
}

}  // namespace host::cli
