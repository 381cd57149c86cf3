#include "ui/visual/headline.hpp"

#include "core/words.hpp"
#include "ui/visual/text.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::ui::visual {
namespace {

std::string bare_words(std::string_view sentence) {
    return gamehost::lowercase(gamehost::trim(sentence.substr(0, sentence.find_first_of(".!"))));
}

bool says_only_score(std::string words, const Score& score) {
    constexpr std::size_t most_words = 3;
    std::erase(words, ':');
    const std::vector<std::string> each = split(words, ' ');
    return score.ranked && each.size() <= most_words && std::ranges::count(each, "score") == 1 &&
           each.back() == std::to_string(score.value);
}

}  // namespace

std::string headline_of(const Score& score) {
    if (!score.headline.empty()) {
        return std::string{opening(score.headline, 200)};
    }
    switch (score.outcome) {
        case Outcome::won: return "You won";
        case Outcome::draw: return "It is a draw";
        default: return "Game over";
    }
}

std::string without_headline(std::string_view text, const Score& score) {
    const std::string headline = bare_words(headline_of(score));
    std::string kept;
    while (!text.empty()) {
        // A sentence takes its closing marks with it, and the spaces after them.
        const std::size_t end = text.find_first_not_of(".! ", text.find_first_of(".!\n"));
        const std::string_view sentence = text.substr(0, std::max<std::size_t>(end, 1));
        text.remove_prefix(sentence.size());
        const std::string words = bare_words(sentence);
        const bool is_headline = words == headline || (words == "you win" && headline == "you won");
        if (!is_headline && !says_only_score(words, score)) {
            kept += sentence;
        } else if (text.starts_with('\n') && (kept.empty() || kept.ends_with('\n'))) {
            text.remove_prefix(1);
        }
    }
    return kept;
}

}  // namespace host::ui::visual
