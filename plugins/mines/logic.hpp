// What a player can work out with no guess. It decides which boards are laid, and gives the hints.
#pragma once

#include "field.hpp"

#include <optional>
#include <vector>

namespace mines {

/// One step of reasoning, given the mines that earlier steps found.
struct Deduction {
    std::vector<Square> safe{};
    std::vector<Square> mined{};
    /// The one or two open squares whose numbers prove it. With none, the count of mines does.
    std::vector<Square> proof{};
};

/// Reasons from the open squares of a field and its count of mines. It trusts no flag.
class Reasoner {
public:
    enum class Known : std::uint8_t { nothing, number, mine };

    /// The field must outlive this.
    explicit Reasoner(const Field& field);

    [[nodiscard]] Known known(Square square) const { return known_[square]; }

    /// The simplest step that there is, if any. Pass it to learn() before asking for another.
    std::optional<Deduction> deduce();

    /// Notes the mines of a step, and reads the numbers on its safe squares.
    void learn(const Deduction& step);

private:
    /// What a number says: that so many mines are among these squares.
    struct Clue {
        Square number = 0;
        std::vector<Square> unknown{};
        std::ptrdiff_t mines = 0;
    };

    void note(Square square, Known what);
    [[nodiscard]] Clue clue_at(Square number) const;
    [[nodiscard]] std::optional<Deduction> from_two_numbers(const Clue& clue) const;
    [[nodiscard]] std::optional<Deduction> from_the_count() const;
    static std::optional<Deduction> settle(const Clue& clue, std::vector<Square> proof);
    static std::optional<Deduction> compare(const Clue& more, const Clue& fewer);

    const Field& field_;
    std::vector<Known> known_;
    /// The numbers to look at again: first by themselves, and then beside others.
    std::vector<Square> to_try_alone_;
    std::vector<Square> to_try_in_pairs_;
};

}  // namespace mines
