#include "command.hpp"

#include "wording.hpp"

#include <gamehost/words.hpp>

namespace erebor {

Command parse_command(std::string_view line) {
    // The digits are never converted as a whole, because a number may be of any length.
    std::string_view digits = gamehost::trim(line);
    const bool has_minus = digits.starts_with('-');
    if (has_minus || digits.starts_with('+')) {
        digits.remove_prefix(1);
    }
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        throw BadCommand{wording::not_a_number};
    }

    const auto first_significant = digits.find_first_not_of('0');
    if (first_significant == std::string_view::npos) {
        return {Command::Kind::quit};
    }
    if (has_minus) {
        return {Command::Kind::cheat};
    }
    if (first_significant != digits.size() - 1) {
        throw BadCommand{wording::above_nine};
    }
    // On a keypad, 1 is at the bottom left and 9 at the top right.
    const int key = digits.back() - '1';
    return {Command::Kind::move, {.rows = 1 - key / 3, .columns = key % 3 - 1}};
}

}  // namespace erebor
