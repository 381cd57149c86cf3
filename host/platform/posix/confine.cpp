#include "platform/posix/confine.hpp"

#include "platform/memory.hpp"
#include "platform/posix/kernel_features.hpp"
#include "platform/sandbox.hpp"

#include <malloc.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace host::platform {
namespace {

void lower_limit(int resource, std::uint64_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = static_cast<rlim_t>(std::min<std::uint64_t>(limit.rlim_cur, most));
    limit.rlim_max = limit.rlim_cur;
    if (setrlimit(resource, &limit) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot set a resource limit"};
    }
}

/// A core dump would be a file of the game's making. Linux ignores a limit of 0 when it pipes dumps
/// to a crash reporter, but takes a limit of exactly 1 as an order not to.
void forbid_core_dumps() {
    const rlimit one_byte{1, 1};
    // A hard limit of 0 cannot be raised. The other way also hides the runner's files in /proc from
    // its own user, so it comes second.
    if (setrlimit(RLIMIT_CORE, &one_byte) != 0 && prctl(PR_SET_DUMPABLE, 0) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot forbid core dumps"};
    }
}

}  // namespace

void confine(const Path& library, std::uint64_t memory_limit) {
    lower_limit(RLIMIT_AS, memory_at_start() + memory_limit);
    // Each thread's own heap would reserve 64 MiB of that.
    mallopt(M_ARENA_MAX, 1);
    // Descriptors hold the kernel's memory, which the limit above does not count.
    lower_limit(RLIMIT_NOFILE, 64);
    forbid_core_dumps();

    prctl(PR_SET_PTRACER, 0);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (const int version = posix::landlock_version(); version > 0) {
        posix::restrict_paths(library, version);
    }
    if (posix::has_seccomp_filters()) {
        posix::restrict_calls();
    }
}

}  // namespace host::platform
