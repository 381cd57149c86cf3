#include "wording.hpp"

#include <variant>

namespace erebor::wording {
namespace {

using std::to_string;

/// One thing, told to the player and to someone who is checking the rules. Either may be empty.
struct Telling {
    std::string message;
    std::string debug;
};

std::string name_of(Place place) {
    return "(" + to_string(place.row) + "," +
           column_labels.at(static_cast<std::size_t>(place.column)) + ")";
}

Telling tell(const Moved& moved) {
    return {"", "move from " + name_of(moved.from) + " to " + name_of(moved.to)};
}

Telling tell(const Blocked& blocked) {
    const std::string attempt = "move from " + name_of(blocked.from) + " stopped by the ";
    if (is_on_map(blocked.obstacle)) {
        return {"A wall blocks the way.", attempt + "wall at " + name_of(blocked.obstacle)};
    }
    return {"Bilbo cannot leave the map.", attempt + "edge of the map"};
}

Telling tell(const Waited& waited) {
    return {"", "wait at " + name_of(waited.place)};
}

Telling tell(const Looted& looted) {
    return {
        "Bilbo pockets " + to_string(gold_per_treasure) + " gold.",
        "gold before " + to_string(looted.gold_before) + ", after " + to_string(looted.gold_after)};
}

Telling tell(const Burnt& burnt) {
    const std::string cause = burnt.stepped_in ? "Bilbo steps into fire" : "Fire catches Bilbo";
    const std::string damage = to_string(fire_damage);
    const std::string before = to_string(burnt.hit_points_before);
    if (burnt.hit_points_after == burnt.hit_points_before) {
        return {cause + ", but he is unharmed.",
                "invulnerability stopped " + damage + " damage; hit points stay " + before};
    }
    return {cause + ", and he loses " + damage + " hit points.",
            "hit points before " + before + ", damage " + damage + ", after " +
                to_string(burnt.hit_points_after)};
}

Telling tell(const ModeChanged& change) {
    return {change.to == Mode::in_hall ? "Smaug wakes, and fills the hall with fire!"
                                       : "Smaug is moving to the tunnel!",
            "mode " + to_string(static_cast<int>(change.from)) + " changes to mode " +
                to_string(static_cast<int>(change.to))};
}

Telling tell(const Breathed& breath) {
    std::string squares = "fire hits " + to_string(breath.squares.size()) + " squares:";
    for (const Place place : breath.squares) {
        squares.append(" ").append(name_of(place));
    }
    return {"", squares};
}

Telling tell(const TunnelLit& /*lit*/) {
    return {"Fire bursts into the tunnel!", "tunnel fire appears on " + name_of(tunnel_mouth)};
}

Telling tell(const Climbed& climb) {
    return {"", "tunnel roll " + to_string(climb.roll) + " of 100: the fire climbs " +
                    to_string(climb.squares) + ", to " + name_of(climb.top)};
}

Telling tell(const Toggled& toggle) {
    const std::string cheat =
        toggle.cheat == Toggled::Cheat::debug ? "Debug mode" : "Invulnerability";
    return {cheat + (toggle.is_on ? " is on." : " is off."), ""};
}

Telling conclude(const Quest& quest, Ending ending) {
    const std::string gold = to_string(quest.gold()) + " gold";
    if (ending == Ending::escaped) {
        return {"Bilbo has escaped with " + gold + ".",
                "game ended: Bilbo stepped back onto " + name_of(door)};
    }
    if (ending == Ending::slain) {
        return {"Bilbo has been slain.\nThe " + gold + " that he took stays with Smaug.",
                "game ended: hit points fell to " + to_string(quest.hit_points())};
    }
    return {"You quit, and Bilbo leaves behind the " + gold + " that he took.",
            "game ended: the player quit"};
}

}  // namespace

std::string report(const Quest& quest) {
    std::string lines;
    const auto add = [&](const Telling& telling) {
        if (quest.is_debugging() && !telling.debug.empty()) {
            lines.append("[debug] ").append(telling.debug).append("\n");
        }
        if (!telling.message.empty()) {
            lines.append(telling.message).append("\n");
        }
    };
    for (const Happening& happening : quest.turn()) {
        add(std::visit([](const auto& what) { return tell(what); }, happening));
    }
    if (const auto ending = quest.ending()) {
        add(conclude(quest, *ending));
    }
    return lines;
}

}  // namespace erebor::wording
