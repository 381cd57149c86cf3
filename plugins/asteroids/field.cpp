#include "field.hpp"

#include <algorithm>
#include <cstddef>

namespace asteroids {

Field::Field(Size size)
    : size_{size},
      remaining_(static_cast<std::size_t>(size.columns), size.rows),
      ship_column_{(size.columns - 1) / 2} {}

bool Field::has_asteroid(int row, int column) const {
    return row >= top_row_ && row < top_row_ + remaining_.at(static_cast<std::size_t>(column));
}

int Field::turns_until_drop() const {
    return turns_between_drops - turns_ % turns_between_drops;
}

void Field::steer(int columns) {
    ship_column_ = std::clamp(ship_column_ + columns, 0, size_.columns - 1);
}

void Field::raise_shot() {
    if (!shot_row_) {
        return;
    }
    const int row = *shot_row_ - 1;
    const bool hits = has_asteroid(row, ship_column_);
    if (hits) {
        --remaining_.at(static_cast<std::size_t>(ship_column_));
        ++destroyed_;
    }
    shot_row_ = hits || row < 0 ? std::nullopt : std::optional{row};
}

void Field::end_turn() {
    if (++turns_ % turns_between_drops != 0 || is_cleared()) {
        return;
    }
    is_overrun_ = top_row_ + std::ranges::max(remaining_) == ship_row();
    if (!is_overrun_) {
        ++top_row_;
    }
}

}  // namespace asteroids
