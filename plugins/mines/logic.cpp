#include "logic.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace mines {
namespace {

void add_once(std::vector<Square>& squares, Square square) {
    if (std::ranges::find(squares, square) == squares.end()) {
        squares.push_back(square);
    }
}

Square take_last(std::vector<Square>& squares) {
    const Square last = squares.back();
    squares.pop_back();
    return last;
}

}  // namespace

Reasoner::Reasoner(const Field& field) : field_{field}, known_(field.size()) {
    for (Square square = 0; square < field.size(); ++square) {
        if (field.cover(square) == Cover::open) {
            note(square, Known::number);
        }
    }
}

std::optional<Deduction> Reasoner::deduce() {
    while (!to_try_alone_.empty()) {
        const Clue clue = clue_at(take_last(to_try_alone_));
        if (auto step = settle(clue, {clue.number})) {
            return step;
        }
        if (!clue.unknown.empty()) {
            add_once(to_try_in_pairs_, clue.number);
        }
    }
    // A number that gives a step stays on this list, since it may give another.
    for (; !to_try_in_pairs_.empty(); to_try_in_pairs_.pop_back()) {
        if (auto step = from_two_numbers(clue_at(to_try_in_pairs_.back()))) {
            return step;
        }
    }
    return from_the_count();
}

void Reasoner::learn(const Deduction& step) {
    for (const Square square : step.safe) {
        note(square, Known::number);
    }
    for (const Square square : step.mined) {
        note(square, Known::mine);
    }
}

void Reasoner::note(Square square, Known what) {
    known_[square] = what;
    for (const Square neighbour : field_.around(square)) {
        if (known_[neighbour] == Known::number) {
            add_once(to_try_alone_, neighbour);
        }
    }
    if (what == Known::number) {
        to_try_alone_.push_back(square);
    }
}

Reasoner::Clue Reasoner::clue_at(Square number) const {
    Clue clue{.number = number, .mines = field_.mines_around(number)};
    for (const Square neighbour : field_.around(number)) {
        if (known_[neighbour] == Known::nothing) {
            clue.unknown.push_back(neighbour);
        } else if (known_[neighbour] == Known::mine) {
            --clue.mines;
        }
    }
    return clue;
}

/// Squares that hold no mine are all safe, and those that hold as many as they are, all mined.
std::optional<Deduction> Reasoner::settle(const Clue& clue, std::vector<Square> proof) {
    if (clue.unknown.empty() || (clue.mines != 0 && clue.mines != std::ssize(clue.unknown))) {
        return std::nullopt;
    }
    Deduction step{.proof = std::move(proof)};
    (clue.mines == 0 ? step.safe : step.mined) = clue.unknown;
    return step;
}

/// If one number needs as many more mines than another as it has squares of its own, then those are
/// all mined, and the other's own squares are safe.
std::optional<Deduction> Reasoner::compare(const Clue& more, const Clue& fewer) {
    Deduction step;
    std::ranges::set_difference(more.unknown, fewer.unknown, std::back_inserter(step.mined));
    if (more.mines - fewer.mines != std::ssize(step.mined)) {
        return std::nullopt;
    }
    std::ranges::set_difference(fewer.unknown, more.unknown, std::back_inserter(step.safe));
    step.proof = {more.number, fewer.number};
    return step.safe.empty() && step.mined.empty() ? std::nullopt : std::optional{step};
}

std::optional<Deduction> Reasoner::from_two_numbers(const Clue& clue) const {
    std::vector<Square> overlapping;
    for (const Square square : clue.unknown) {
        for (const Square neighbour : field_.around(square)) {
            if (known_[neighbour] == Known::number && neighbour != clue.number) {
                add_once(overlapping, neighbour);
            }
        }
    }
    for (const Square number : overlapping) {
        const Clue other = clue_at(number);
        if (auto step = compare(clue, other)) {
            return step;
        }
        if (auto step = compare(other, clue)) {
            return step;
        }
    }
    return std::nullopt;
}

std::optional<Deduction> Reasoner::from_the_count() const {
    Clue all{.mines = field_.mine_count() - std::ranges::count(known_, Known::mine)};
    for (Square square = 0; square < field_.size(); ++square) {
        if (known_[square] == Known::nothing) {
            all.unknown.push_back(square);
        }
    }
    return settle(all, {});
}

}  // namespace mines
