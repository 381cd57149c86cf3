// Reading the move menu's answers.
#pragma once

#include "quest.hpp"

#include <stdexcept>
#include <string_view>

namespace erebor {

/// An answer that the move menu does not take. The message is for the player.
class BadCommand : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

struct Command {
    enum class Kind { move, quit, cheat };

    Kind kind = Kind::move;
    Offset offset{};
};

/// Throws BadCommand for anything that is not a whole number, or is above 9.
Command parse_command(std::string_view line);

}  // namespace erebor
