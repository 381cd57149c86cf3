// What child.cpp and parent.cpp agree on.
#pragma once

#include "platform/shared_page.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

#include <cerrno>
#include <system_error>

namespace host::platform::posix {

// The child's descriptors, after its standard streams.
inline constexpr int requests_descriptor = 3;
inline constexpr int replies_descriptor = 4;
inline constexpr int page_descriptor = 5;
/// This one is open only if the library could be copied.
inline constexpr int library_descriptor = 6;
inline constexpr int first_free_descriptor = 7;

/// Under `ulimit -f 0` even a file in memory stays empty. Each side then gets a page of its own,
/// and games still run.
inline SharedPage* map_shared_page(int descriptor) {
    struct stat status {};
    if (fstat(descriptor, &status) == 0) {
        const int flags = MAP_SHARED | (status.st_size == 0 ? MAP_ANONYMOUS : 0);
        void* page =
            mmap(nullptr, sizeof(SharedPage), PROT_READ | PROT_WRITE, flags, descriptor, 0);
        if (page != MAP_FAILED) {
            return static_cast<SharedPage*>(page);
        }
    }
    throw std::system_error{errno, std::generic_category(), "cannot share memory"};
}

}  // namespace host::platform::posix
