// The game of climb.c, for tests.
#pragma once

#include "platform/environment.hpp"
#include "support/scratch.hpp"

#include <string>
#include <string_view>

namespace test {

/// Drops a copy that has `flaw`, or none, into the plugin folder of `scratch`.
inline Path drop_in_climb(const Scratch& scratch, std::string_view flaw = {}) {
    const std::string name = "climb" + std::string{host::platform::library_suffix()};
    const std::string bytes = read_text(built().root / "tests" / "testing" / name);
    write_text(scratch.data().plugins() / name, patched(bytes, "@flaw@", flaw));
    return scratch.data().plugins() / name;
}

}  // namespace test
