#include "platform/posix/confine.hpp"
#include "platform/posix/descriptor.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace host::platform::posix {
namespace {

/// landlock_ruleset_attr, which is shorter in the headers of older kernels. Each field has a bit
/// for each kind of access that is to be refused unless a rule allows it.
struct Refusals {
    std::uint64_t files = 0;
    std::uint64_t network = 0;
    std::uint64_t scopes = 0;
};

/// All that each version of Landlock can refuse, from version 1. Most of it matters only where
/// there is no seccomp.
constexpr std::array refusals_by_version{
    Refusals{0x1fff},        // Reading, writing, running, making and removing.
    Refusals{0x3fff},        // Moving between folders.
    Refusals{0x7fff},        // Truncating.
    Refusals{0x7fff, 3},     // Binding and connecting with TCP.
    Refusals{0xffff, 3},     // Controlling devices.
    Refusals{0xffff, 3, 3},  // Abstract sockets, and signals to other processes.
};

constexpr std::array system_libraries{
    "/etc/ld.so.cache", "/lib",           "/lib64",           "/usr/lib",
    "/usr/lib64",       "/usr/local/lib", "/usr/local/lib64",
};

void require_landlock(bool has_worked) {
    if (!has_worked) {
        throw std::system_error{errno, std::generic_category(), "cannot set up Landlock"};
    }
}

/// Allows reading a file, or the files anywhere under a folder. It need not exist.
void allow_reading(const Descriptor& rules, const char* path) {
    if (const Descriptor place{open(path, O_PATH)}; place.is_open()) {
        const landlock_path_beneath_attr rule{LANDLOCK_ACCESS_FS_READ_FILE, place.get()};
        // A rule that fails only leaves the game less to read.
        syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    }
}

}  // namespace

void restrict_paths(const Path& library, int landlock_version) {
    const Refusals& refusals = refusals_by_version.at(
        std::min(static_cast<std::size_t>(landlock_version), refusals_by_version.size()) - 1);
    const Descriptor rules{
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &refusals, sizeof refusals, 0))};
    require_landlock(rules.is_open());
    for (const char* path : system_libraries) {
        allow_reading(rules, path);
    }
    allow_reading(rules, library.c_str());
    require_landlock(syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0);
}

}  // namespace host::platform::posix
