#include "warehouse.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace sokoban {
namespace {

constexpr std::string_view player_symbols = "@+";
constexpr std::string_view box_symbols = "$*";
constexpr std::string_view goal_symbols = ".*+";

bool is_among(std::string_view symbols, char symbol) {
    return symbols.find(symbol) != std::string_view::npos;
}

std::ptrdiff_t count_of(std::string_view symbols, const std::vector<std::string>& rows) {
    std::ptrdiff_t count = 0;
    for (const std::string& row : rows) {
        count += std::ranges::count_if(row, [&](char each) { return is_among(symbols, each); });
    }
    return count;
}

void require(bool condition, const char* problem) {
    if (!condition) {
        throw Unplayable{problem};
    }
}

}  // namespace

Warehouse::Warehouse(std::vector<std::string> rows) : rows_{std::move(rows)} {
    const auto players = count_of(player_symbols, rows_);
    const auto boxes = count_of(box_symbols, rows_);
    require(players > 0, "it has no player");
    require(players == 1, "it has more than one player");
    for (std::size_t y = 0; y < rows_.size(); ++y) {
        if (const auto x = rows_[y].find_first_of(player_symbols); x != std::string::npos) {
            explore_from(x, y);
        }
    }
    require(boxes > 0, "it has no box");
    require(boxes <= count_of(goal_symbols, rows_), "it has more boxes than goals");
    place_boxes();
}

/// Numbers the squares that the player could walk to if there were no boxes.
void Warehouse::explore_from(std::size_t x, std::size_t y) {
    const std::size_t width = rows_.front().size();
    std::vector<Square> numbers(width * rows_.size(), wall);
    const auto reach = [&](std::size_t column, std::size_t row) {
        Square& number = numbers[row * width + column];
        if (number == wall && rows_[row][column] != '#') {
            require(column > 0 && row > 0 && column + 1 < width && row + 1 < rows_.size(),
                    "its walls are open, so the player could walk out");
            number = static_cast<Square>(floor_.size());
            floor_.push_back({column, row, is_among(goal_symbols, rows_[row][column])});
        }
        return number;
    };
    start_.player = reach(x, y);
    // NOLINTNEXTLINE(modernize-loop-convert): the floor grows meanwhile.
    for (std::size_t next = 0; next < floor_.size(); ++next) {
        const Floor at = floor_[next];
        const std::array neighbours{reach(at.x, at.y - 1), reach(at.x, at.y + 1),
                                    reach(at.x - 1, at.y), reach(at.x + 1, at.y)};
        floor_[next].neighbours = neighbours;
    }
}

void Warehouse::place_boxes() {
    std::ptrdiff_t free_goals = 0;
    Square square = 0;
    for (const Floor& at : floor_) {
        const bool has_box = is_among(box_symbols, rows_[at.y][at.x]);
        start_.boxes.make_room(square);
        if (has_box) {
            start_.boxes.flip(square);
        }
        if (has_box != at.is_goal) {
            has_box ? ++start_.misplaced : ++free_goals;
        }
        ++square;
    }
    // A box that stands on a goal out of reach is an ornament, and many levels have those.
    require(start_.misplaced == count_of("$", rows_), "a box is walled off from the player");
    require(start_.misplaced <= free_goals, "a goal is walled off from the player");
    require(!start_.is_solved(), "every box is on a goal already");
}

std::vector<std::string> Warehouse::draw(const Position& position) const {
    std::vector<std::string> rows = rows_;
    Square square = 0;
    for (const Floor& at : floor_) {
        char& symbol = rows[at.y][at.x];
        if (square == position.player) {
            symbol = at.is_goal ? '+' : '@';
        } else if (position.boxes.has(square)) {
            symbol = at.is_goal ? '*' : '$';
        } else {
            symbol = at.is_goal ? '.' : '-';
        }
        ++square;
    }
    return rows;
}

}  // namespace sokoban
