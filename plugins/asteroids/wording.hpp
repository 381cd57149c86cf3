// All that Asteroids says. Teachers compare its standard output byte for byte.
#pragma once

#include "sizing.hpp"

#include <string>

namespace asteroids::wording {

inline constexpr const char* summary =
    "Shoot down a block of asteroids before it reaches the ship.";

inline constexpr const char* rules =
    "First choose the size: x rows and y columns of asteroids, and g empty rows above your ship.\n"
    "Each turn, move left, move right or fire. A shot destroys the first asteroid in its column, "
    "for 1 point. Exit ends the game and keeps the score.\n"
    "After every fifth turn the asteroids drop a row. If one is just above the ship's row by then, "
    "the game is over. Destroy them all to win.\n"
    "From Boğaziçi University's CmpE 150.";

inline constexpr const char* prompt = "Choose your action!\n";
inline constexpr const char* won = "YOU WON!";
inline constexpr const char* lost = "GAME OVER";

inline constexpr const char* commands = "Type left, right, fire or exit.";
inline constexpr const char* unknown =
    "That was not left, right, fire or exit (spaces count), so it only took a turn.";
inline constexpr const char* briefing = "The asteroids drop a row after every fifth turn.";

inline std::string rule_under_board() {
    return std::string(72, '-');  // NOLINT(modernize-return-braced-init-list): that is 2 characters
}

inline std::string final_score(int points) {
    return "YOUR SCORE: " + std::to_string(points);
}

inline std::string variant(Size size) {
    return "x=" + std::to_string(size.rows) + " y=" + std::to_string(size.columns) +
           " g=" + std::to_string(size.gap);
}

inline std::string ask(const Question& question) {
    return std::string{"How many "} + question.meaning + "?";
}

inline std::string ask_in_plain(const Question& question, int largest) {
    return ask(question) + " (" + question.key + ", 0 to " + std::to_string(largest) + ")";
}

inline std::string subject(const Question& question) {
    return std::string{question.key} + " (" + question.meaning + ")";
}

inline std::string not_a_number(const Question& question) {
    return subject(question) + " must be a whole number, such as " +
           std::to_string(question.usual) + ".";
}

inline std::string negative(const Question& question) {
    return subject(question) + " cannot be negative: it must be 0 or more.";
}

inline std::string too_large(const Question& question, int largest) {
    return subject(question) + " is too large: it can be at most " + std::to_string(largest) +
           (largest < max_side ? ", since x + g is at most " + std::to_string(max_side) : "") + ".";
}

inline std::string options_too_tall(int height) {
    return "x + g is " + std::to_string(height) + ", but can be at most " +
           std::to_string(max_side) + ". Choose g again.";
}

}  // namespace asteroids::wording
