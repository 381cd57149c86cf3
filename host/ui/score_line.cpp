#include "ui/score_line.hpp"

#include "core/words.hpp"

namespace host::ui {

std::string describe_score(const session::Result& result) {
    std::vector<std::string> notes{result.score.variant, result.assisted ? "assisted" : ""};
    std::erase(notes, "");
    return fmt::format("Score {}{}", result.score.value,
                       notes.empty() ? "" : " (" + join(notes, ", ") + ")");
}

std::string score_line(const session::Result& result) {
    const std::string score = describe_score(result) + " for " + result.player;
    if (result.problem) {
        return score + " was not stored.";
    }
    if (!result.refusal.empty()) {
        return score + " was refused. " + result.refusal;
    }
    return result.receipt ? fmt::format("{}: rank {} of {}.", score, result.receipt->rank,
                                        result.receipt->out_of)
                          : "";
}

}  // namespace host::ui
