#include "plugins/playing.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace test {

using gamehost::Harness;

std::vector<std::string> board_rows(const Harness& game) {
    const gamehost::Board& board = board_of(game);
    std::vector<std::string> rows;
    rows.reserve(static_cast<std::size_t>(board.height()));
    for (int y = 0; y < board.height(); ++y) {
        rows.push_back(row_text(board, y));
    }
    return rows;
}

const gamehost::Board& board_of(const Harness& game) {
    if (const auto* board = game.frame().find<gamehost::Board>()) {
        return *board;
    }
    throw std::runtime_error{"the frame has no board"};
}

const gamehost::Stat& stat_of(const Harness& game, std::string_view name) {
    if (const auto* status = game.frame().find<gamehost::Status>()) {
        const auto found = std::ranges::find(*status, name, &gamehost::Stat::name);
        if (found != status->end()) {
            return *found;
        }
    }
    throw std::runtime_error{"the frame has no status named " + std::string{name}};
}

std::string refusal(const Harness& game) {
    for (const gamehost::Block& block : game.frames().front().blocks) {
        if (kind_of(block) == gamehost::TextKind::error) {
            return to_plain(block);
        }
    }
    return "";
}

std::string command_for_key(const Harness& game, const std::string& key) {
    for (const gamehost::Action& action : game.frame().actions) {
        if (occurrences(" " + action.keys + " ", " " + key + " ") > 0) {
            return action.command;
        }
    }
    return "none";
}

std::string any_answer(const Harness& game, gamehost::Random& random) {
    const auto* prompt = game.frame().find<gamehost::Prompt>();
    if (prompt != nullptr && prompt->asks == gamehost::Ask::name) {
        return "Ada";
    }
    if (prompt != nullptr && prompt->asks == gamehost::Ask::number) {
        return std::to_string(prompt->suggestion.value_or(prompt->minimum));
    }
    std::vector<gamehost::Action> open = game.frame().actions;
    std::erase_if(open, [](const auto& action) { return action.hidden || action.quits; });
    const auto* board = game.frame().find<gamehost::Board>();
    if (open.empty() && board != nullptr) {
        const int x = random.between(0, board->width() - 1);
        const int y = random.between(0, board->height() - 1);
        return gamehost::v1_1::click_command(*board, board->click, x, y);
    }
    return open.empty() ? random.pick(game.about().samples) : random.pick(open).command;
}

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

double tolerance(int trials, double chance) {
    return 4 * std::sqrt(trials * chance * (1 - chance));
}

}  // namespace test
