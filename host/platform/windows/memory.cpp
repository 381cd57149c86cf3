#include "platform/memory.hpp"

#include "platform/windows/win32.hpp"

#include <psapi.h>

namespace host::platform {

void keep_measuring_memory() {}
void stop_measuring_memory() {}

std::uint64_t memory_in_use() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PagefileUsage;
}

}  // namespace host::platform
