#include "laying.hpp"

#include "logic.hpp"

#include <algorithm>

namespace mines {
namespace {

using Known = Reasoner::Known;

/// Reasons from `first` for as long as it can, and returns the mines that are then in its way.
/// There are none if it has cleared the field.
std::vector<Square> obstacles(const Field& field, Square first) {
    Reasoner reasoner{field};
    reasoner.learn({.safe = {first}});
    while (const auto step = reasoner.deduce()) {
        reasoner.learn(*step);
    }
    const auto touches = [&](Square square, Known what) {
        return std::ranges::any_of(field.around(square),
                                   [&](Square each) { return reasoner.known(each) == what; });
    };
    std::vector<Square> undecided;
    std::vector<Square> walling_in;
    for (Square square = 0; square < field.size(); ++square) {
        if (!field.has_mine(square) || !touches(square, Known::number)) {
            continue;
        }
        if (reasoner.known(square) == Known::nothing) {
            undecided.push_back(square);
        } else if (touches(square, Known::nothing)) {
            walling_in.push_back(square);
        }
    }
    return undecided.empty() ? walling_in : undecided;
}

void lay_one(Field& field, Square first, gamehost::Random& random) {
    const Neighbours spared = field.around(first);
    Square square = first;
    while (square == first || field.has_mine(square) || std::ranges::count(spared, square) > 0) {
        square = random.between<Square>(0, field.size() - 1);
    }
    field.toggle_mine(square);
}

}  // namespace

// Few large boards are fair by chance, so starting afresh would take too long. Instead, a mine that
// stops the reasoning is laid somewhere else, until none does.
void lay_mines(Field& field, int count, Square first, gamehost::Random& random) {
    for (int laid = 0; laid < count; ++laid) {
        lay_one(field, first, random);
    }
    for (auto found = obstacles(field, first); !found.empty(); found = obstacles(field, first)) {
        field.toggle_mine(random.pick(found));
        lay_one(field, first, random);
    }
    field.open(first);
}

}  // namespace mines
