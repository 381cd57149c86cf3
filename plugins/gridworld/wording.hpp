// All that GridWorld says.
#pragma once

#include "maze.hpp"

#include <string>

namespace gridworld::wording {

inline constexpr const char* summary = "Find the chest of gold without falling into a pit.";

inline constexpr const char* rules =
    "A chest of gold lies somewhere in a dark maze, and so do three pits. You can feel the walls "
    "beside you, but a pit gives no warning.\n"
    "Move with N, E, S and W, or quit with Q. Walking into a wall is not a move.\n"
    "Reach the gold to win. Your score is the number of moves, and the fewest wins.\n"
    "From Swinburne University's COS30031, Games Programming.";

inline constexpr const char* welcome =
    "Welcome to GridWorld: Quantised Excitement. Find the gold, and mind the pits.";
inline constexpr const char* commands = "Type N, E, S or W to move, or Q to quit.";
inline constexpr const char* unknown = "That is not a command. Type N, E, S, W or Q.";

inline constexpr const char* fall =
    "The floor gives way, and you fall a long way down into a pit.\nYOU HAVE DIED!\n";
inline constexpr const char* chest =
    "You stub your toe on a chest. It is full of gold!\nYOU WIN!\n";
inline constexpr const char* farewell = "Thanks for playing. Goodbye!";

inline std::string name_of(Direction direction) {
    switch (direction.letter) {
        case 'N': return "north";
        case 'E': return "east";
        case 'S': return "south";
        default: return "west";
    }
}

inline std::string closed(Direction direction) {
    return "You cannot go " + name_of(direction) + " from here.";
}

inline std::string prompt(const Walk& walk) {
    std::string open;
    for (const Direction direction : compass) {
        if (walk.is_open(direction)) {
            open.append(open.empty() ? "" : ",").push_back(direction.letter);
        }
    }
    return "You can move " + open + ":> ";
}

}  // namespace gridworld::wording
