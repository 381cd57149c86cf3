#include "platform/parent.hpp"

#include "platform/environment.hpp"
#include "platform/windows/child_link.hpp"

#include <fcntl.h>
#include <io.h>

#include <bit>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace host::platform {
namespace {

// A crash handler can reach only global state.
SharedPage* shared_page = nullptr;
LPTOP_LEVEL_EXCEPTION_FILTER runtime_filter = nullptr;

/// Ends the process before the system or the C runtime can offer to debug it.
void end_as(Ending::Kind kind, DWORD status) {
    // What follows a failed allocation is a null pointer's use, or an abort.
    shared_page->crash = errno == ENOMEM ? Ending::Kind::out_of_memory : kind;
    TerminateProcess(GetCurrentProcess(), status);
}

LONG WINAPI on_crash(EXCEPTION_POINTERS* crash) {
    // The runtime takes a C++ exception that nothing catches on to std::terminate().
    if (runtime_filter == nullptr || runtime_filter(crash) != EXCEPTION_CONTINUE_EXECUTION) {
        end_as(Ending::Kind::crashed, crash->ExceptionRecord->ExceptionCode);
    }
    return EXCEPTION_CONTINUE_EXECUTION;
}

/// It comes before the search for a handler, which the rest of the stack may not hold.
LONG WINAPI on_any_exception(EXCEPTION_POINTERS* exception) {
    if (exception->ExceptionRecord->ExceptionCode == STATUS_STACK_OVERFLOW) {
        TerminateProcess(GetCurrentProcess(), STATUS_STACK_OVERFLOW);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

void on_abort(int /*signal*/) {
    end_as(Ending::Kind::aborted, EXIT_FAILURE);
}

std::intptr_t inherited_handle(const char* name) {
    const auto value = variable(name);
    if (!value) {
        windows::fail_to("reach the host", windows::error_of(ERROR_INVALID_HANDLE));
    }
    return std::strtoll(value->c_str(), nullptr, 10);
}

}  // namespace

// The job object that the parent holds ends this process with it.
Parent::Parent() : incoming_{inherited_handle(windows::channel_variable)}, outgoing_{incoming_} {
    const windows::Handle mapping{std::bit_cast<HANDLE>(inherited_handle(windows::page_variable))};
    shared_page = windows::map_shared_page(mapping.get()).release();
    progress_ = &shared_page->progress;

    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
    runtime_filter = SetUnhandledExceptionFilter(on_crash);
    std::signal(SIGABRT, on_abort);
    AddVectoredExceptionHandler(1, on_any_exception);

    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        std::setvbuf(stream, nullptr, _IONBF, 0);
    }
}

std::size_t Parent::receive(std::span<char> buffer) const {
    DWORD got = 0;
    ReadFile(std::bit_cast<HANDLE>(incoming_), buffer.data(), static_cast<DWORD>(buffer.size()),
             &got, nullptr);
    return got;
}

// A write to a pipe that blocks returns when all of it has gone.
bool Parent::send(std::string_view bytes) const {
    DWORD put = 0;
    return WriteFile(std::bit_cast<HANDLE>(outgoing_), bytes.data(),
                     static_cast<DWORD>(bytes.size()), &put, nullptr) != FALSE;
}

// The handlers that keep dialog boxes away do this already, and a debugger comes before them.
void Parent::explain_crashes() {}

}  // namespace host::platform
