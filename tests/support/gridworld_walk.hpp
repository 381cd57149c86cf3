// The shortest way to GridWorld's gold, for every test that needs a run with a score.
#pragma once

#include <cctype>
#include <string>
#include <string_view>

namespace test {

/// A fixture that derives from this can use the names as they are.
struct GridWorldWalk {
    /// A key for each of the 11 moves.
    static constexpr std::string_view way_to_gold = "nwnneennwwn";

    /// The commands that `keys` stand for, each on a line.
    static std::string commands_for(std::string_view keys) {
        std::string lines;
        for (const char key : keys) {
            lines += {static_cast<char>(std::toupper(key)), '\n'};
        }
        return lines;
    }

    inline static const std::string winning_walk = commands_for(way_to_gold);

    /// The same walk in two parts, and the prompt that stands between them.
    inline static const std::string first_steps = commands_for(way_to_gold.substr(0, 4));
    static constexpr std::string_view halfway = "You can move E,S:> ";
    inline static const std::string last_steps = commands_for(way_to_gold.substr(4));
};

}  // namespace test
