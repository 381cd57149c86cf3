// What this kernel offers a sandbox. The host reports on it and the runner acts on it.
#pragma once

namespace host::platform::posix {

/// The version of Landlock's interface, or 0 if there is none.
int landlock_version();

bool has_seccomp_filters();

}  // namespace host::platform::posix
