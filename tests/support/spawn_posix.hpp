// Starting a program. There is no fork(), whose cost grows with the memory of the caller and would
// count in whatever a benchmark times.
#pragma once

#include "support/process.hpp"

#include <sys/types.h>

#include <array>

namespace test {

/// Starts `command` with these descriptors as its standard input, output and error.
pid_t spawn(const Command& command, std::array<int, 3> streams);

/// Starts `command` as the leader of a session, on the terminal that `device` names.
pid_t spawn_on_terminal(const Command& command, const host::Path& device);

}  // namespace test
