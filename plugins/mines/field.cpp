#include "field.hpp"

#include <algorithm>

namespace mines {

Neighbours Field::around(Square square) const {
    const std::size_t x = square % width_;
    const std::size_t y = square / width_;
    const std::size_t last_column = std::min(x + 1, width_ - 1);
    const std::size_t last_row = square + width_ < size() ? y + 1 : y;
    Neighbours neighbours;
    for (std::size_t row = y == 0 ? 0 : y - 1; row <= last_row; ++row) {
        for (std::size_t column = x == 0 ? 0 : x - 1; column <= last_column; ++column) {
            if (row != y || column != x) {
                neighbours.add(row * width_ + column);
            }
        }
    }
    return neighbours;
}

int Field::mine_count() const {
    return static_cast<int>(std::ranges::count(squares_, true, &Content::has_mine));
}

int Field::count(Cover cover) const {
    return static_cast<int>(std::ranges::count(squares_, cover, &Content::cover));
}

int Field::count_around(Square square, Cover cover) const {
    return static_cast<int>(std::ranges::count_if(
        around(square), [&](Square each) { return squares_[each].cover == cover; }));
}

bool Field::has_exploded() const {
    return std::ranges::any_of(
        squares_, [](const Content& each) { return each.has_mine && each.cover == Cover::open; });
}

bool Field::is_cleared() const {
    return std::ranges::all_of(
        squares_, [](const Content& each) { return each.has_mine != (each.cover == Cover::open); });
}

void Field::toggle_mine(Square square) {
    const bool is_laid = squares_[square].has_mine = !squares_[square].has_mine;
    for (const Square neighbour : around(square)) {
        is_laid ? ++squares_[neighbour].mines_around : --squares_[neighbour].mines_around;
    }
}

void Field::toggle_flag(Square square) {
    squares_[square].cover = cover(square) == Cover::flagged ? Cover::covered : Cover::flagged;
}

void Field::open(Square square) {
    for (std::vector<Square> waiting{square}; !waiting.empty();) {
        const Square next = waiting.back();
        waiting.pop_back();
        if (cover(next) != Cover::open && !has_mine(next) && mines_around(next) == 0) {
            const Neighbours neighbours = around(next);
            waiting.insert(waiting.end(), neighbours.begin(), neighbours.end());
        }
        squares_[next].cover = Cover::open;
    }
}

}  // namespace mines
