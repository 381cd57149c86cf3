// The rules of Erebor.
#pragma once

#include "happening.hpp"
#include "world.hpp"

#include <gamehost/random.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace erebor {

inline constexpr int full_hit_points = 20;
inline constexpr int gold_per_treasure = 3;
inline constexpr int fire_damage = 4;
inline constexpr int hall_fire_percent = 10;

/// A move to a neighbouring square. No move at all is a wait.
struct Offset {
    int rows = 0;
    int columns = 0;

    bool operator==(const Offset&) const = default;
};

/// One visit to the mountain. A turn is move() or cheat(), and then, unless that ended the quest,
/// let_smaug_act().
class Quest {
public:
    explicit Quest(std::uint64_t seed) : random_{seed} {}

    /// Bilbo's move, the square's effect, and the check for an end.
    void move(Offset offset);

    /// Spends Bilbo's half of a turn in the cheat menu, where he may toggle one thing.
    void cheat(std::optional<Toggled::Cheat> choice);

    /// Smaug's act, and the check for death.
    void let_smaug_act();

    void quit();

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Place bilbo() const { return bilbo_; }
    [[nodiscard]] int hit_points() const { return hit_points_; }
    [[nodiscard]] int gold() const { return gold_; }
    [[nodiscard]] std::optional<Ending> ending() const { return ending_; }

    [[nodiscard]] bool is_debugging() const { return is_debugging_; }
    [[nodiscard]] bool is_invulnerable() const { return is_invulnerable_; }
    [[nodiscard]] bool was_ever_invulnerable() const { return was_ever_invulnerable_; }

    /// What has happened in the latest turn, in order.
    [[nodiscard]] const std::vector<Happening>& turn() const { return turn_; }

private:
    void begin_turn();
    void step_to(Place place);
    void change_mode(Mode mode);
    void burn(bool stepped_in);
    void breathe_on_hall();
    void breathe_up_tunnel();

    gamehost::Random random_;
    World world_;
    Place bilbo_ = door;
    int hit_points_ = full_hit_points;
    int gold_ = 0;
    Mode mode_ = Mode::asleep;
    /// The highest square of the tunnel that burns.
    std::optional<Place> tunnel_fire_;
    std::optional<Ending> ending_;

    bool is_debugging_ = false;
    bool is_invulnerable_ = false;
    bool was_ever_invulnerable_ = false;

    std::vector<Happening> turn_;
    bool stepped_into_fire_ = false;
};

}  // namespace erebor
