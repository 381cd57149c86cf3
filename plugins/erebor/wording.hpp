// All that Erebor says.
#pragma once

#include "quest.hpp"

#include <string>

namespace erebor::wording {

inline constexpr const char* summary = "Steal the dragon's gold, and get out before he burns you.";

inline constexpr const char* rules =
    "Lead Bilbo down the tunnel into Smaug's hall, take what gold you dare, and return to the door "
    "where you began. Only gold that leaves the mountain counts.\n"
    "Move in eight directions, as on a keypad: 7 8 9 is north, 1 2 3 is south, 5 waits and 0 "
    "quits. Each treasure is worth 3 gold.\n"
    "Smaug wakes when Bilbo enters the hall. From then on, each open square of it has a chance of "
    "1 in 10 to burn each turn. Stepping into fire costs 4 of Bilbo's 20 hit points, and so does "
    "being caught by it.\n"
    "When Bilbo leaves the hall, Smaug follows and sends fire up the tunnel behind him. Run!\n"
    "The game and its map are by James Tam, of the University of Calgary.";

inline constexpr const char* introduction =
    "EREBOR, a game by James Tam\n"
    "\n"
    "Lead Bilbo (H) down the tunnel into the hall of the dragon Smaug. Take what\n"
    "treasure (t) you dare, for 3 gold each, and return to the door at (0,E). Only\n"
    "gold that leaves the mountain counts. Walls (#) block the way.\n"
    "\n"
    "Smaug sleeps until Bilbo enters the hall, and then fills it with fire (*).\n"
    "Stepping into fire costs 4 hit points, and so does being caught by it. With\n"
    "none left, Bilbo dies. When he leaves the hall, fire chases him to the door.";

inline constexpr const char* short_introduction =
    "Smaug sleeps in the hall below. Take his gold, and come back to this door.";

inline constexpr const char* move_menu =
    "7 8 9   NW N NE\n"
    "4 5 6    W   E    5 waits, 0 quits\n"
    "1 2 3   SW S SE";
inline constexpr const char* move_prompt = "Your move: ";

inline constexpr const char* debug_choice = "(d)ebug mode toggle";
inline constexpr const char* invulnerability_choice = "(i)nvulnerability mode toggle";
inline constexpr const char* cheat_prompt = "Cheat (anything else returns): ";
inline constexpr const char* cheat_caption = "Cheat menu. This visit takes a turn.";

inline constexpr const char* not_a_number = "That is not a whole number. Type one from 0 to 9.";
inline constexpr const char* above_nine = "That number is too large. Type one from 0 to 9.";

/// The latest turn's messages and, in debug mode, its [debug] lines. Then the conclusion, if the
/// quest has ended.
std::string report(const Quest& quest);

}  // namespace erebor::wording
