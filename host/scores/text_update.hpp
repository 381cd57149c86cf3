// What became of a scores.txt after the database took new scores.
#pragma once

#include "core/error.hpp"
#include "platform/path.hpp"

#include <string>

namespace host::scores {

struct TextUpdate {
    enum class State {
        updated,
        holds_better,  ///< The layout is "best", and the new score does not beat the file's.
        not_understood,
        not_written,
    };

    Path file{};
    State state = State::updated;
    /// For the last two states: the cause in whole sentences, and what can be done about it.
    std::string problem{};
    Advice advice{};
};

}  // namespace host::scores
