// The two halves of confine(). Each needs "no new privileges", and throws std::system_error.
#pragma once

#include "platform/path.hpp"

namespace host::platform::posix {

/// Landlock, which knows paths: leaves only `library` and the system's libraries, to be read.
void restrict_paths(const Path& library, int landlock_version);

/// seccomp, which knows calls: leaves those that compute, and those that read what can be opened.
void restrict_calls();

}  // namespace host::platform::posix
