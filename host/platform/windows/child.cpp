#include "platform/child.hpp"

#include "platform/windows/child_link.hpp"
#include "platform/windows/launch.hpp"
#include "platform/windows/pipe.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

namespace host::platform {
namespace {

windows::Handle make_page_mapping() {
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    return windows::Handle{CreateFileMappingW(INVALID_HANDLE_VALUE, &inheritable, PAGE_READWRITE, 0,
                                              sizeof(SharedPage), nullptr)};
}

std::string name_of_exception(DWORD code) {
    switch (code) {
        case STATUS_ACCESS_VIOLATION: return "access violation";
        case STATUS_BREAKPOINT: return "breakpoint";
        case STATUS_HEAP_CORRUPTION: return "heap corruption";
        case STATUS_ILLEGAL_INSTRUCTION: return "illegal instruction";
        case STATUS_INTEGER_DIVIDE_BY_ZERO: return "division by zero";
        case STATUS_PRIVILEGED_INSTRUCTION: return "privileged instruction";
        default:
            std::array<char, 32> text{};
            std::snprintf(text.data(), text.size(), "exception 0x%08lX", code);
            return text.data();
    }
}

/// A process that crashes has the code of the exception for its exit status.
Ending ending_of(DWORD status, Ending::Kind explanation) {
    using enum Ending::Kind;
    if (explanation == aborted || explanation == out_of_memory) {
        return {explanation};
    }
    if (status == STATUS_STACK_OVERFLOW) {
        return {stack_overflow};
    }
    // Despite its name, this is how the newer C runtime aborts.
    if (status == STATUS_STACK_BUFFER_OVERRUN) {
        return {aborted};
    }
    const bool is_system_error = status >> 28U == 0xC;
    if (explanation == crashed || is_system_error) {
        return {crashed, 0, name_of_exception(status)};
    }
    return {exited, static_cast<int>(status)};
}

}  // namespace

struct Child::State {
    windows::Pipe channel;
    windows::Pipe printed;
    windows::View<SharedPage> page;
    windows::Handle job;
    windows::Handle process;
    /// Its processor time at the last look.
    std::chrono::nanoseconds running{};
};

Child::Child(const Path& program, const std::vector<std::string>& arguments,
             std::optional<std::uint64_t> memory_limit, const LibraryCopy* /*library*/)
    : state_{std::make_unique<State>()} {
    State& state = *state_;
    const windows::Handle mapping = make_page_mapping();
    state.page = windows::map_shared_page(mapping.get());
    state.job = windows::make_job(memory_limit);
    state.process = windows::start_process(
        {.program = program,
         .arguments = arguments,
         .inherits_environment = !memory_limit,
         .output = state.printed.far_end(),
         .named_handles = {{windows::channel_variable, state.channel.far_end()},
                           {windows::page_variable, mapping.get()}}},
        state.job.get());
}

Child::~Child() {
    kill();
}

Child::Traffic Child::exchange(std::string_view offered, std::chrono::milliseconds patience) {
    State& state = *state_;
    Traffic traffic{.sent = state.channel.offer(offered)};
    const std::array watched{state.process.get(), state.channel.readable(),
                             state.printed.readable(), state.channel.writable()};
    const DWORD count = traffic.sent < offered.size() ? 4 : 3;
    // Death is looked for before the pipes are read, so that no last words are missed.
    const bool is_dead =
        WaitForMultipleObjects(count, watched.data(), FALSE,
                               static_cast<DWORD>(patience.count())) == WAIT_OBJECT_0;
    traffic.received = state.channel.take();
    traffic.printed = state.printed.take();
    if (is_dead && traffic.received.empty()) {
        DWORD status = 0;
        GetExitCodeProcess(state.process.get(), &status);
        traffic.ending = ending_of(status, state.page->crash);
    }
    return traffic;
}

std::uint64_t Child::progress() const {
    return state_->page->progress.load(std::memory_order_relaxed);
}

std::chrono::nanoseconds Child::own_part_of(std::chrono::nanoseconds elapsed) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
    QueryInformationJobObject(state_->job.get(), JobObjectBasicAccountingInformation, &used,
                              sizeof used, nullptr);
    const std::chrono::nanoseconds total{
        (used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart) * 100};
    const std::chrono::nanoseconds running = total - std::exchange(state_->running, total);
    // Windows does not tell how long a process was held up. So one that has run at all is taken to
    // have been ready throughout, and one that has not to have been waiting by its own choice.
    return running.count() > 0 ? std::min(running, elapsed) : elapsed;
}

void Child::lower_priority() {
    SetPriorityClass(state_->process.get(), IDLE_PRIORITY_CLASS);
}

void Child::kill() noexcept {
    if (const windows::Handle job = std::move(state_->job)) {
        TerminateJobObject(job.get(), EXIT_FAILURE);
        WaitForSingleObject(state_->process.get(), INFINITE);
    }
}

}  // namespace host::platform
