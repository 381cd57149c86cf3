// The game of climb.c, for tests.
#pragma once

#include "platform/environment.hpp"
#include "support/scratch.hpp"

#include <string>
#include <string_view>

namespace test {

/// Writes a copy that has `flaw`, or none, to `file`.
inline Path write_climb(const Path& file, std::string_view flaw = {}) {
    const Path original =
        (built().root / "tests" / "testing" / "climb").concat(host::platform::library_suffix());
    write_text(file, patched(read_text(original), "@flaw@", flaw));
    return file;
}

/// The same, into the plugin folder of `scratch`.
inline Path drop_in_climb(const Scratch& scratch, std::string_view flaw = {}) {
    return write_climb(
        (scratch.data().plugins() / "climb").concat(host::platform::library_suffix()), flaw);
}

}  // namespace test
