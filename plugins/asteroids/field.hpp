// The rules of Asteroids, which is from Boğaziçi University's CmpE 150.
#pragma once

#include <optional>
#include <vector>

namespace asteroids {

inline constexpr int turns_between_drops = 5;

struct Size {
    int rows = 0;     ///< Of asteroids.
    int columns = 0;  ///< Of asteroids, and of the whole field.
    int gap = 0;      ///< Empty rows between the asteroids and the ship, at the start.
};

/// The block of asteroids, the ship below it, and the shot in flight. Row 0 is at the top.
class Field {
public:
    explicit Field(Size size);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int ship_row() const { return size_.rows + size_.gap; }
    [[nodiscard]] int ship_column() const { return ship_column_; }
    [[nodiscard]] std::optional<int> shot_row() const { return shot_row_; }
    [[nodiscard]] bool has_asteroid(int row, int column) const;

    [[nodiscard]] int destroyed() const { return destroyed_; }
    [[nodiscard]] int turns_until_drop() const;
    [[nodiscard]] bool is_cleared() const { return destroyed_ == size_.rows * size_.columns; }
    [[nodiscard]] bool is_overrun() const { return is_overrun_; }

    /// Moves the ship sideways, as far as the edge.
    void steer(int columns);

    /// Puts a shot on the ship's own square.
    void fire() { shot_row_ = ship_row(); }

    /// Raises the shot by a row. It is gone once it hits an asteroid or leaves the field.
    void raise_shot();

    /// Counts a turn. After every fifth, the asteroids drop a row or overrun the ship.
    void end_turn();

private:
    Size size_;
    /// How many asteroids each column has left. A shot always takes the lowest, so they hang from
    /// `top_row_` with no holes.
    std::vector<int> remaining_;
    int top_row_ = 0;
    int ship_column_;
    std::optional<int> shot_row_;
    int destroyed_ = 0;
    int turns_ = 0;
    bool is_overrun_ = false;
};

}  // namespace asteroids
