#include "platform/posix/kernel_features.hpp"

#include "platform/sandbox.hpp"

#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace host::platform {

int posix::landlock_version() {
    const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return static_cast<int>(std::max(version, 0L));
}

bool posix::has_seccomp_filters() {
    // Only a kernel that has them gets as far as reading the filter.
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) != 0 && errno == EFAULT;
}

std::vector<Guard> sandbox_guards() {
    using enum Guard::State;
    Guard files{"Files", in_force,
                "a game reads only itself and the system's libraries (Landlock)"};
    if (posix::landlock_version() == 0) {
        files = {files.name, lacking,
                 "a game can read your files, since Landlock is off or Linux is older than 5.13"};
    }
    Guard calls{"System calls", in_force,
                "no writing, network, terminal or other processes (seccomp)"};
    if (!posix::has_seccomp_filters()) {
        calls = {calls.name, lacking,
                 "a game can reach the network and other processes, since Linux lacks seccomp"};
    }
    return {files, calls, {"Memory", in_force, "a game cannot exceed its limit"}};
}

}  // namespace host::platform
