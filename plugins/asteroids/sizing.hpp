// The set-up: three numbers that give the field its size.
#pragma once

#include "field.hpp"

#include <gamehost/game.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace asteroids {

/// The most that `y` may be, and `x + g` too.
inline constexpr int max_side = 200;

struct Question {
    const char* key;
    const char* meaning;
    int usual;
};

/// In the order that they are asked.
inline constexpr std::array<Question, 3> questions = {{
    {"x", "rows of asteroids", 3},
    {"y", "columns of asteroids", 5},
    {"g", "empty rows above the ship", 3},
}};

/// Collects an answer to each question, from the options or else from the player.
class Sizing {
public:
    explicit Sizing(const gamehost::Setup& setup);

    /// Empty until every question has its answer.
    [[nodiscard]] std::optional<Size> size() const;

    /// While size() is empty: what to ask next, and the largest answer that fits.
    [[nodiscard]] const Question& question() const { return questions.at(first_open()); }
    [[nodiscard]] int largest_answer() const;

    /// Takes a typed answer to question(), or refuses it.
    void answer(std::string_view line);

    /// Why the latest answer, or an option, was refused. Empty if it was not.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

private:
    [[nodiscard]] std::size_t first_open() const;

    std::array<std::optional<int>, questions.size()> answers_;
    std::string refusal_;
};

}  // namespace asteroids
