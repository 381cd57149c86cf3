// The copies that runners load, because Windows lets nobody rebuild a DLL that is loaded.
//
// Nor can a process remove a DLL that it has loaded. So the copies lie in one temporary folder,
// each held open by its runner, and whenever a runner has ended its host removes all that nobody
// holds. That takes in those that a killed host left.
#pragma once

#include "platform/path.hpp"

namespace host::platform::windows {

/// Returns the copy, which this process holds from now on. Throws std::system_error.
Path make_held_copy(const Path& library);

void remove_unused_copies() noexcept;

}  // namespace host::platform::windows
