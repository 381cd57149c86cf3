// Making a script that shows a failure as short as it will go.
#pragma once

#include "testing/script.hpp"

#include <functional>
#include <optional>

namespace host::testing {

/// Plays a script. If the failure happens, it returns what was played up to there.
using Attempt = std::function<std::optional<Script>(const Script& plan)>;

/// Takes out runs of turns, from long to short, and then halves long commands, while `attempt`
/// still fails and `may_go_on`. The result is `failing`, or what the latest failed attempt
/// returned.
Script shrink(Script failing, const Attempt& attempt, const std::function<bool()>& may_go_on);

}  // namespace host::testing
