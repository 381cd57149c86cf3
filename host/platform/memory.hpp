// This process's memory.
#pragma once

#include <cstdint>

namespace host::platform {

/// The bytes that this process has taken, as the limit on memory counts them. It is 0 if the
/// system does not say.
std::uint64_t memory_in_use();

/// Lets memory_in_use() go on working after confine(), which may take a descriptor, and gives
/// that up again.
void keep_measuring_memory();
void stop_measuring_memory();

/// What memory_in_use() was when confine() set the limit, or else when this was first called.
inline std::uint64_t memory_at_start() {
    static const std::uint64_t bytes = memory_in_use();
    return bytes;
}

}  // namespace host::platform
