// The words for a game that prints, which `check` and `test` share.
#pragma once

#include "core/unicode.hpp"

#include <string>
#include <string_view>

namespace host::testing {

inline std::string describe_printing(std::string_view first_line) {
    return "It printed " + in_quotes(first_line) +
           " to std::cout or std::cerr, which is no part of a game's output.";
}

inline constexpr std::string_view remedy_for_printing =
    "Add what the player should see to the frame, in render().";

}  // namespace host::testing
