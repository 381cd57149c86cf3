#include "platform/memory.hpp"

#include "platform/posix/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace host::platform {
namespace {

constexpr const char* memory_statistics = "/proc/self/statm";
/// A confined process cannot open that file, but it can go on reading it.
int kept_statistics = -1;

}  // namespace

void keep_measuring_memory() {
    kept_statistics = open(memory_statistics, O_RDONLY);
}

void stop_measuring_memory() {
    const posix::Descriptor closed{std::exchange(kept_statistics, -1)};
}

// It starts at a few megabytes, or with AddressSanitizer at some terabytes.
std::uint64_t memory_in_use() {
    const posix::Descriptor opened{kept_statistics < 0 ? open(memory_statistics, O_RDONLY) : -1};
    const int statistics = std::max(kept_statistics, opened.get());
    std::array<char, 32> text{};
    std::uint64_t pages = 0;
    if (pread(statistics, text.data(), text.size(), 0) > 0) {
        std::from_chars(text.begin(), text.end(), pages);
    }
    return pages * static_cast<std::uint64_t>(getpagesize());
}

}  // namespace host::platform
