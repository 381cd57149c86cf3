#include "cli/play/result_lines.hpp"

#include "cli/advice.hpp"
#include "core/words.hpp"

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

}  // namespace

std::string describe_score(const session::Result& result) {
    std::vector<std::string> notes{result.score.variant, result.assisted ? "assisted" : ""};
    std::erase(notes, "");
    return fmt::format("Score {}{}", result.score.value,
                       notes.empty() ? "" : " (" + join(notes, ", ") + ")");
}

std::vector<std::string> result_lines(const session::Result& result) {
    if (result.problem) {
        return {fmt::format("{} for {} was not stored. {}", describe_score(result), result.player,
                            explain(*result.problem))};
    }
    if (!result.receipt) {
        return {};
    }
    return {fmt::format("{} for {}: rank {} of {}.", describe_score(result), result.player,
                        result.receipt->rank, result.receipt->out_of),
            text_file_line(result.receipt->text)};
}

bool has_failed(const session::Result& result) {
    return result.problem || (result.receipt && !result.receipt->text.problem.empty());
}

std::vector<std::string> store_waiting_scores_and_tell(session::Session& session) {
    std::vector<std::string> lines;
    for (const session::Result& result : session::store_waiting_scores(session)) {
        if (result.problem) {
            lines.push_back("A score is waiting to be stored. " + explain(*result.problem));
        } else if (result.receipt) {
            lines.push_back(fmt::format("From an earlier game of {}: {}", result.game_title,
                                        join(result_lines(result), " ")));
        }
    }
    return lines;
}

}  // namespace host::cli
