// Starting a process inside a job object, with only what it is meant to have.
#pragma once

#include "platform/windows/win32.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace host::platform::windows {

/// Its processes end when it is closed, as it is when this process dies, and their crashes open no
/// dialog box. With a `memory_limit`, in bytes, it holds one process, which can start no other.
Handle make_job(std::optional<std::uint64_t> memory_limit);

struct Launch {
    Path program{};
    std::vector<std::string> arguments{};
    /// If not, it gets only the few variables that Windows itself needs.
    bool inherits_environment = false;
    /// Its standard output and error. Like `named_handles`, it must be inheritable.
    HANDLE output = nullptr;
    /// The other handles that it inherits, each by the variable that tells it the value.
    std::map<std::string, HANDLE> named_handles{};
};

/// The process is in `job` from its first moment, and has no console and an empty standard input.
Handle start_process(const Launch& launch, HANDLE job);

}  // namespace host::platform::windows
