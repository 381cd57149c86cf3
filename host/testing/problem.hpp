// What a check finds wrong with a game.
#pragma once

#include "core/error.hpp"

#include <string>
#include <utility>

namespace host::testing {

/// The message is the cause. Like the remedy, it is in sentences that are safe to print.
class Problem : public Error {
public:
    Problem(const std::string& cause, std::string how_to_fix, Advice what_to_do = {})
        : Error{std::move(what_to_do), "{}", cause}, remedy{std::move(how_to_fix)} {}

    std::string remedy;
    /// It was found in the runs taken together, so no one run is recorded for it.
    bool is_of_all_runs = false;
};

}  // namespace host::testing
