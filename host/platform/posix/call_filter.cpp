#include "platform/posix/call_filter.hpp"

#include "platform/posix/descriptor.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <system_error>
#include <tuple>

namespace host::platform::posix {
namespace {

/// A list of the calls that are allowed. Any other fails with EPERM and does not kill, since
/// libraries try calls that they can do without.
class CallFilter {
public:
    CallFilter() {
        require(filter_ ? 0 : -ENOMEM);
        // The calls of another architecture, such as x86's on x86-64, have other numbers.
        require(seccomp_attr_set(filter_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
        // The kernel runs a new filter once for every call's number, and a tree is quicker at that
        // than a list. Only a libseccomp that is as new as the tested one is trusted to make a
        // tree.
        if (std::tuple{SCMP_VER_MAJOR, SCMP_VER_MINOR, SCMP_VER_MICRO} >= std::tuple{2, 5, 4}) {
            require(seccomp_attr_set(filter_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));
        }
    }

    /// Allows `calls` when all the conditions hold. Those that this processor lacks are skipped.
    void allow(std::initializer_list<int> calls,
               std::initializer_list<scmp_arg_cmp> conditions = {}) {
        add(SCMP_ACT_ALLOW, calls, conditions);
    }

    /// Has `calls` fail as on a kernel without them, so that the C library uses older ones.
    void hide(std::initializer_list<int> calls) { add(SCMP_ACT_ERRNO(ENOSYS), calls, {}); }

    /// Has `calls` raise SIGSYS. Its handler, in parent.cpp, notes that and has them fail.
    void deny_and_note(std::initializer_list<int> calls) { add(SCMP_ACT_TRAP, calls, {}); }

    /// libseccomp hands a filter over only through a file. A pipe holds the longest that there is.
    std::vector<sock_filter> compile() {
        std::array ends{-1, -1};
        require(pipe(ends.data()) == 0 ? 0 : -errno);
        const Descriptor reading{ends[0]};
        const Descriptor writing{ends[1]};
        require(seccomp_export_bpf(filter_.get(), writing.get()));
        std::vector<sock_filter> program(BPF_MAXINSNS);
        const ssize_t got = read(reading.get(), program.data(), std::span{program}.size_bytes());
        require(got < 0 ? -errno : 0);
        program.resize(static_cast<std::size_t>(got) / sizeof(sock_filter));
        return program;
    }

private:
    void add(std::uint32_t action, std::initializer_list<int> calls,
             std::initializer_list<scmp_arg_cmp> conditions) {
        for (const int call : calls) {
            if (call >= 0) {
                require(seccomp_rule_add_array(filter_.get(), action, call,
                                               static_cast<unsigned>(conditions.size()),
                                               conditions.begin()));
            }
        }
    }

    static void require(int result) {
        if (result != 0) {
            throw std::system_error{-result, std::generic_category(), "cannot set up seccomp"};
        }
    }

    std::unique_ptr<void, void (*)(void*)> filter_{seccomp_init(SCMP_ACT_ERRNO(EPERM)),
                                                   seccomp_release};
};

scmp_arg_cmp argument_is(unsigned index, int value) {
    return {index, SCMP_CMP_EQ, static_cast<scmp_datum_t>(value), 0};
}

/// The argument has every flag of `required`, and no other but those of `optional`.
scmp_arg_cmp flags_are(unsigned index, unsigned required, unsigned optional) {
    return {index, SCMP_CMP_MASKED_EQ, ~optional, required};
}

void allow_memory(CallFilter& filter) {
    filter.allow({SCMP_SYS(brk), SCMP_SYS(mprotect), SCMP_SYS(mremap), SCMP_SYS(munmap)});
    // Shared memory outlives its mapping, and would escape the limit.
    filter.allow({SCMP_SYS(mmap), SCMP_SYS(mmap2)},
                 {flags_are(3, MAP_PRIVATE,
                            MAP_ANONYMOUS | MAP_FIXED | MAP_FIXED_NOREPLACE | MAP_DENYWRITE |
                                MAP_NORESERVE | MAP_POPULATE | MAP_STACK)});
    // From there on, root's advice takes the machine's pages out of use.
    filter.allow({SCMP_SYS(madvise)}, {{2, SCMP_CMP_LT, MADV_HWPOISON, 0}});
}

void allow_reading_files(CallFilter& filter) {
    // O_TRUNC and O_CREAT take effect even with O_RDONLY.
    constexpr unsigned harmless =
        O_CLOEXEC | O_NONBLOCK | O_NOCTTY | O_NOFOLLOW | O_DIRECTORY | O_LARGEFILE;
    filter.allow({SCMP_SYS(openat)}, {flags_are(2, O_RDONLY, harmless)});
    filter.allow({SCMP_SYS(read), SCMP_SYS(readv), SCMP_SYS(pread64), SCMP_SYS(lseek),
                  SCMP_SYS(_llseek), SCMP_SYS(close), SCMP_SYS(fstat), SCMP_SYS(fstat64),
                  SCMP_SYS(newfstatat), SCMP_SYS(fstatat64)});
    filter.hide({SCMP_SYS(statx)});
    // Other commands lock files, or have signals sent to any process.
    for (const int command : {F_GETFD, F_GETFL}) {
        filter.allow({SCMP_SYS(fcntl), SCMP_SYS(fcntl64)}, {argument_is(1, command)});
    }
}

/// Pipes are all that is open for writing. Sanitizers make their own, to probe memory with.
void allow_pipes(CallFilter& filter) {
    filter.allow({SCMP_SYS(write), SCMP_SYS(writev), SCMP_SYS(pipe), SCMP_SYS(pipe2),
                  SCMP_SYS(poll), SCMP_SYS(ppoll)});
}

void allow_threads(CallFilter& filter) {
    filter.allow({SCMP_SYS(clone)},
                 {flags_are(0, CLONE_THREAD | CLONE_VM | CLONE_SIGHAND | CLONE_FILES,
                            CLONE_FS | CLONE_SYSVSEM | CLONE_SETTLS | CLONE_PARENT_SETTID |
                                CLONE_CHILD_CLEARTID | CLONE_DETACHED)});
    // Its flags are behind a pointer, where a filter cannot look.
    filter.hide({SCMP_SYS(clone3)});
    filter.allow({SCMP_SYS(futex), SCMP_SYS(futex_time64), SCMP_SYS(set_robust_list),
                  SCMP_SYS(rseq), SCMP_SYS(sched_yield), SCMP_SYS(sched_getaffinity),
                  SCMP_SYS(exit), SCMP_SYS(exit_group)});
}

void allow_own_signals(CallFilter& filter) {
    filter.allow({SCMP_SYS(kill), SCMP_SYS(tgkill)}, {argument_is(0, own_process_mark)});
    filter.allow({SCMP_SYS(rt_sigaction), SCMP_SYS(rt_sigprocmask), SCMP_SYS(rt_sigreturn),
                  SCMP_SYS(sigreturn), SCMP_SYS(sigaltstack), SCMP_SYS(restart_syscall)});
}

/// A game has no use for these, but the runtimes of languages do.
void allow_clocks_and_facts(CallFilter& filter) {
    filter.allow({SCMP_SYS(clock_gettime), SCMP_SYS(clock_gettime64), SCMP_SYS(gettimeofday),
                  SCMP_SYS(nanosleep), SCMP_SYS(clock_nanosleep), SCMP_SYS(clock_nanosleep_time64),
                  SCMP_SYS(pause), SCMP_SYS(pselect6), SCMP_SYS(getpid), SCMP_SYS(gettid),
                  SCMP_SYS(getrandom), SCMP_SYS(sysinfo)});
    // Reading its own limits, and setting none.
    filter.allow({SCMP_SYS(prlimit64)}, {argument_is(0, 0), argument_is(2, 0)});
}

}  // namespace

std::vector<sock_filter> call_filter() {
    // The filter is not for the kernel that it is made on, so libseccomp is not to ask that what it
    // can do. This level has every action that is used here.
    seccomp_api_set(3);
    CallFilter filter;
    allow_memory(filter);
    allow_reading_files(filter);
    allow_pipes(filter);
    allow_threads(filter);
    allow_own_signals(filter);
    allow_clocks_and_facts(filter);
    // Go's runtime dies without these, and its way of dying does not show why.
    filter.deny_and_note(
        {SCMP_SYS(epoll_create), SCMP_SYS(epoll_create1), SCMP_SYS(eventfd), SCMP_SYS(eventfd2)});
    return filter.compile();
}

}  // namespace host::platform::posix
