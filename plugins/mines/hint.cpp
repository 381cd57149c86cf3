#include "hint.hpp"

#include "logic.hpp"

#include <string>

namespace mines {
namespace {

using gamehost::v1_1::Hint;

std::string column_and_row(const Field& field, Square square, const char* between) {
    return std::to_string(square % field.width() + 1) + between +
           std::to_string(square / field.width() + 1);
}

std::string name_of(const Field& field, Square square) {
    return "(" + column_and_row(field, square, ",") + ")";
}

/// The start of a sentence, such as "The 1 at (3,4) proves that ".
std::string proof_of(const Field& field, const Deduction& step) {
    std::string words;
    for (const Square number : step.proof) {
        words += words.empty() ? "The " : " and the ";
        words += std::to_string(field.mines_around(number)) + " at " + name_of(field, number);
    }
    return (words.empty() ? "The count of mines" : words) +
           (step.proof.size() > 1 ? " prove that " : " proves that ");
}

Hint hint_to_open(const Field& field, Square square, const std::string& reason) {
    const std::string place = column_and_row(field, square, " ");
    return field.cover(square) == Cover::flagged
               ? Hint{"flag " + place, reason + " Take its flag off."}
               : Hint{"open " + place, reason};
}

}  // namespace

Hint hint_for(const Field& field) {
    if (field.count(Cover::open) == 0) {
        const Square middle = field.height() / 2 * field.width() + field.width() / 2;
        return hint_to_open(field, middle, "The first square that you open is always safe.");
    }
    // Only steps that the player has flagged already are passed over, so a hint is a single step.
    Reasoner reasoner{field};
    while (const auto step = reasoner.deduce()) {
        const std::string proof = proof_of(field, *step);
        if (!step->safe.empty()) {
            const Square safe = step->safe.front();
            return hint_to_open(field, safe, proof + name_of(field, safe) + " is safe.");
        }
        for (const Square mine : step->mined) {
            if (field.cover(mine) != Cover::flagged) {
                return {"flag " + column_and_row(field, mine, " "),
                        proof + name_of(field, mine) + " is a mine."};
            }
        }
        reasoner.learn(*step);
    }
    return {};
}

}  // namespace mines
