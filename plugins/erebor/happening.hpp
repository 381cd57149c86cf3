// What can happen in a turn. The rules report these, and the wording puts them into words.
#pragma once

#include "world.hpp"

#include <variant>
#include <vector>

namespace erebor {

/// Where Smaug is. The numbers are those of the rule book.
enum class Mode { asleep = 1, in_hall = 2, in_tunnel = 3 };

enum class Ending { escaped, slain, quit };

struct Moved {
    Place from;
    Place to;
};

/// `obstacle` is a wall, or off the map.
struct Blocked {
    Place from;
    Place obstacle;
};

struct Waited {
    Place place;
};

struct Looted {
    int gold_before;
    int gold_after;
};

struct Burnt {
    /// Whether Bilbo went to the fire, or the fire came to him.
    bool stepped_in;
    /// The hit points are the same afterwards if he was invulnerable.
    int hit_points_before;
    int hit_points_after;
};

struct ModeChanged {
    Mode from;
    Mode to;
};

struct Breathed {
    std::vector<Place> squares;
};

struct TunnelLit {};

struct Climbed {
    /// From 1 to 100.
    int roll;
    int squares;
    Place top;
};

struct Toggled {
    enum class Cheat { debug, invulnerability } cheat;
    bool is_on;
};

using Happening = std::variant<Moved, Blocked, Waited, Looted, Burnt, ModeChanged, Breathed,
                               TunnelLit, Climbed, Toggled>;

}  // namespace erebor
