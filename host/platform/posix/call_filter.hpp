// The system calls that a game may make, as a program for seccomp.
#pragma once

#include <linux/filter.h>

#include <vector>

namespace host::platform::posix {

/// Stands for the id of the process that is to be confined. No process has so high an id.
inline constexpr int own_process_mark = 0x5e1f'5e1f;

/// call_filter.cpp has the rules, and has libseccomp compile them. That would slow every runner's
/// start, so the build does it once, with write_call_filter.cpp, and the runner links the result.
/// A cross-build cannot run that program, and its runner links the rules themselves.
std::vector<sock_filter> call_filter();

}  // namespace host::platform::posix
