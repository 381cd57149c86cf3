// What keeps a stranger's code from the player's things. docs/safety.md has the threat model.
#pragma once

#include "platform/path.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace host::platform {

/// One part of the sandbox.
struct Guard {
    enum class State {
        in_force,
        lacking,     ///< This machine cannot provide it, though others like it can. Warn of it.
        impossible,  ///< No machine with this operating system has it.
    };

    /// What it guards: "Files".
    std::string name{};
    State state = State::in_force;
    /// A clause that says what a game cannot do or, unless the guard is in force, what it can do
    /// and why.
    std::string effect{};
};

/// What an isolated Child gets on this machine, once it has called confine(). For the host.
std::vector<Guard> sandbox_guards();

/// Puts this process, which has one thread so far, behind those guards for good. It may go on to
/// load `library`, and to take `memory_limit` more bytes. For the runner. Throws std::system_error
/// if a guard that the machine has cannot be set up.
void confine(const Path& library, std::uint64_t memory_limit);

}  // namespace host::platform
