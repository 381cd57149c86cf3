#include "sizing.hpp"

#include "wording.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace asteroids {
namespace {

constexpr std::size_t rows_index = 0;
constexpr std::size_t columns_index = 1;
constexpr std::size_t gap_index = 2;

/// Whether `text` is a whole number, however long.
bool is_whole_number(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

Sizing::Sizing(const gamehost::Setup& setup) {
    for (std::size_t index = 0; index < questions.size(); ++index) {
        if (const auto given = setup.find(questions.at(index).key)) {
            answers_.at(index) = static_cast<int>(*given);
        }
    }
    const int height = answers_[rows_index].value_or(0) + answers_[gap_index].value_or(0);
    if (height > max_side) {
        answers_[gap_index].reset();
        refusal_ = wording::options_too_tall(height);
    }
}

std::optional<Size> Sizing::size() const {
    const auto& [rows, columns, gap] = answers_;
    if (rows && columns && gap) {
        return Size{*rows, *columns, *gap};
    }
    return std::nullopt;
}

int Sizing::largest_answer() const {
    if (first_open() == columns_index) {
        return max_side;
    }
    return max_side - answers_[rows_index].value_or(0) - answers_[gap_index].value_or(0);
}

void Sizing::answer(std::string_view line) {
    line = gamehost::trim(line);
    const auto number = gamehost::parse_number<int>(line);
    if (number && *number >= 0 && *number <= largest_answer()) {
        answers_.at(first_open()) = number;
        refusal_.clear();
    } else if (!is_whole_number(line)) {
        refusal_ = wording::not_a_number(question());
    } else if (line.starts_with('-')) {
        refusal_ = wording::negative(question());
    } else {
        refusal_ = wording::too_large(question(), largest_answer());
    }
}

std::size_t Sizing::first_open() const {
    return static_cast<std::size_t>(std::find(answers_.begin(), answers_.end(), std::nullopt) -
                                    answers_.begin());
}

}  // namespace asteroids
