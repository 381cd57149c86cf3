#include "core/limits.hpp"

#include "core/error.hpp"
#include "platform/environment.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::limits {

std::chrono::milliseconds shortened(std::chrono::milliseconds usual) {
    const std::optional<std::string> text = platform::variable("GAMEHOST_TIME_LIMIT");
    if (!text) {
        return usual;
    }
    const int seconds = gamehost::parse_number<int>(*text).value_or(0);
    if (seconds < 1) {
        throw Error{"GAMEHOST_TIME_LIMIT must be a whole number of seconds, from 1."};
    }
    return std::min<std::chrono::milliseconds>(usual, std::chrono::seconds{seconds});
}

std::chrono::seconds call_time() {
    return floor<std::chrono::seconds>(shortened(std::chrono::seconds{3}));
}

std::chrono::seconds slow_ticks_in_a_row() {
    return floor<std::chrono::seconds>(shortened(std::chrono::seconds{10}));
}

}  // namespace host::limits
