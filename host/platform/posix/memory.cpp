#include "platform/memory.hpp"

#include "platform/posix/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <charconv>

namespace host::platform {

// It starts at a few megabytes, or with AddressSanitizer at some terabytes.
std::uint64_t memory_in_use() {
    // The file stays open, since a confined process cannot open it.
    static const posix::Descriptor statistics{open("/proc/self/statm", O_RDONLY)};
    std::array<char, 32> text{};
    std::uint64_t pages = 0;
    if (pread(statistics.get(), text.data(), text.size(), 0) > 0) {
        std::from_chars(text.begin(), text.end(), pages);
    }
    return pages * static_cast<std::uint64_t>(getpagesize());
}

}  // namespace host::platform
