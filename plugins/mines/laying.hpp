// Lays mines so that a board can be cleared by logic alone.
#pragma once

#include "field.hpp"

#include <gamehost/random.hpp>

namespace mines {

/// With more than one square in three mined, boards that need no guess become hard to find.
inline int most_mines(const Field& field) {
    return static_cast<int>(field.size() / 3);
}

/// Lays `count` mines in a field that has none, and opens `first`. No mine is on or beside it, and
/// a Reasoner can go on from there to the end.
void lay_mines(Field& field, int count, Square first, gamehost::Random& random);

}  // namespace mines
