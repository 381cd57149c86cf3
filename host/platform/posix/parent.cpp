#include "platform/parent.hpp"

#include "platform/posix/child_link.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>

namespace host::platform {
namespace {

// A signal handler can reach only global state.
SharedPage* shared_page = nullptr;
std::uintptr_t stack_top = 0;
std::uintptr_t stack_reach = 0;
std::array<char, 65536> crash_stack;

void on_crash(int signal, siginfo_t* info, void* /*context*/) {
    const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    if (signal == SIGSEGV && address < stack_top && stack_top - address < stack_reach) {
        shared_page->crash = Ending::Kind::stack_overflow;
    } else if (errno == ENOMEM) {
        // What follows a failed allocation is a null pointer's use, or an abort.
        shared_page->crash = Ending::Kind::out_of_memory;
    }
    std::raise(signal);
}

/// Handles a call that call_filter.cpp has trapped, which then fails like any other that is denied.
void on_denied_call(int signal, siginfo_t* info, void* context) {
    constexpr int raised_by_seccomp = 1;  // SYS_SECCOMP, which the C library does not define.
    if (info->si_code == raised_by_seccomp) {
        shared_page->was_denied_events = 1;
        [[maybe_unused]] mcontext_t& registers = static_cast<ucontext_t*>(context)->uc_mcontext;
#if defined(__x86_64__)
        registers.gregs[REG_RAX] = -EPERM;
        return;
#elif defined(__aarch64__)
        registers.regs[0] = static_cast<unsigned long long>(-EPERM);
        return;
#endif
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

Parent::Parent() : incoming_{posix::requests_descriptor}, outgoing_{posix::replies_descriptor} {
    // If the parent is dead already, the first send() fails.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Lets a debugger attach where only ancestors may. It lasts only until confine().
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    shared_page = posix::map_shared_page(posix::page_descriptor);
    close(posix::page_descriptor);
    progress_ = &shared_page->progress;
    std::setvbuf(stdout, nullptr, _IONBF, 0);
}

std::size_t Parent::receive(std::span<char> buffer) const {
    ssize_t got = 0;
    do {
        got = read(static_cast<int>(incoming_), buffer.data(), buffer.size());
    } while (got < 0 && errno == EINTR);
    return static_cast<std::size_t>(std::max<ssize_t>(got, 0));
}

bool Parent::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t put = write(static_cast<int>(outgoing_), bytes.data(), bytes.size());
        if (put >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(put));
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the constructor's page.
void Parent::explain_crashes() {
    // Nothing else is mapped within the stack's limit and the guard gap below it.
    constexpr rlim_t guard_gap = rlim_t{1} << 20U;
    constexpr rlim_t largest_stack = rlim_t{1} << 31U;
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    stack_reach = std::min(limit.rlim_cur, largest_stack) + guard_gap;

    const stack_t spare{.ss_sp = crash_stack.data(), .ss_flags = 0, .ss_size = crash_stack.size()};
    sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_crash;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        sigaction(signal, &action, nullptr);
    }
    action.sa_sigaction = on_denied_call;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGSYS, &action, nullptr);
}

}  // namespace host::platform
