#include "testing/explorer.hpp"

#include "testing/playout.hpp"

#include <gamehost/click.hpp>
#include <gamehost/words.hpp>

#include <algorithm>
#include <utility>

namespace host::testing {
namespace {

constexpr std::size_t longest_word = 16;

bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) >= 0x80;
}

}  // namespace

bool wants_words(const Frame& frame) {
    return asked_by(frame) == Ask::command &&
           std::ranges::all_of(actions_and_clicks(frame), [](const OpenAction& open_action) {
               return open_action.action->hidden || open_action.action->quits;
           });
}

Explorer::Explorer(const About& game, const Setup& setup)
    : game_{game}, usual_{game, setup}, random_{gamehost::Random{setup.seed + 1}.next()} {
    learn_words(game.summary);
    learn_words(game.rules);
}

std::string Explorer::answer(const Frame& frame) {
    for (const Block& block : frame.blocks) {
        if (const auto* text = std::get_if<Text>(&block.content)) {
            learn_words(text->lines);
        } else if (const auto* prompt = std::get_if<Prompt>(&block.content)) {
            learn_words(prompt->text);
        }
    }
    return previous_ = choose(frame);
}

std::string Explorer::choose(const Frame& frame) {
    if (asked_by(frame) != Ask::command) {
        return std::string{usual_.answer(frame)};
    }
    // Many faults need the same thing several times over.
    if (!previous_.empty() && random_.chance(1, 6)) {
        return previous_;
    }
    if (random_.chance(wants_words(frame) ? 1 : 4, 5)) {
        if (std::string command = any_action(frame); !command.empty()) {
            return command;
        }
    }
    return any_line();
}

std::string Explorer::any_action(const Frame& frame) {
    std::vector<OpenAction> offers = actions_and_clicks(frame);
    std::erase_if(offers, [](const OpenAction& open_action) { return open_action.action->quits; });
    if (offers.empty()) {
        return {};
    }
    const auto [action, board] = random_.pick(offers);
    if (board == nullptr) {
        return action->command;
    }
    const int x = any_place(board->width());
    return gamehost::v1_1::click_command(*board, *action, x, any_place(board->height()));
}

int Explorer::any_place(int count) {
    const int beyond = count / 4;
    return std::clamp(random_.between(-beyond, count - 1 + beyond), 0, count - 1);
}

std::string Explorer::any_line() {
    if (!game_.samples.empty() && random_.chance(1, 2)) {
        return random_.pick(game_.samples);
    }
    if (words_.empty() || random_.chance(1, 2)) {
        return made_up_word();
    }
    std::string line = random_.pick(words_);
    for (int count = 1; count < 3 && random_.chance(1, 2); ++count) {
        line += ' ' + random_.pick(words_);
    }
    return line;
}

std::string Explorer::made_up_word() {
    // A game may take words of only one length, so a length lasts for a while.
    if (random_.chance(1, 2)) {
        word_length_ = random_.between<std::size_t>(1, random_.chance(3, 4) ? 8 : longest_word);
    }
    const char first = random_.chance(1, 8) ? 'A' : 'a';
    std::string word(word_length_, first);
    for (char& letter : word) {
        letter = static_cast<char>(first + random_.between(0, 25));
    }
    return word;
}

void Explorer::learn_words(std::string_view text) {
    constexpr std::size_t most_words = 2'000;
    const std::string lower = gamehost::lowercase(text);
    for (auto first = lower.begin(); first != lower.end() && words_.size() < most_words;) {
        const auto last = std::find_if_not(first, lower.end(), is_letter);
        const std::string word{first, last};
        if (!word.empty() && word.size() <= 4 * longest_word && known_.insert(word).second) {
            words_.push_back(word);
        }
        first = std::find_if(last, lower.end(), is_letter);
    }
}

}  // namespace host::testing
