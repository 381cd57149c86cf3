#include "platform/windows/pipe.hpp"

#include <random>

namespace host::platform::windows {
namespace {

constexpr DWORD pipe_capacity = 65536;

bool is_under_way(const OVERLAPPED& transfer) {
    return !HasOverlappedIoCompleted(&transfer);
}

/// For what ReadFile() or WriteFile() returned.
void expect_started(BOOL is_done) {
    if (is_done == FALSE && GetLastError() != ERROR_IO_PENDING) {
        fail_to("use a pipe");
    }
}

}  // namespace

Pipe::Pipe() {
    // There is one instance, and it is taken at once, so no other process can come between.
    const std::wstring name = LR"(\\.\pipe\gamehost-)" + std::to_wstring(GetCurrentProcessId()) +
                              L"-" + std::to_wstring(std::random_device{}());
    near_ = adopt(CreateNamedPipeW(
        name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_capacity, pipe_capacity, 0, nullptr));
    if (near_) {
        SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
        far_ = adopt(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inheritable,
                                 OPEN_EXISTING, 0, nullptr));
    }
    if (!far_) {
        fail_to("make a pipe");
    }
    incoming_.state.hEvent = readable();
    outgoing_.state.hEvent = writable();
    incoming_.buffer.resize(pipe_capacity);
    start_reading();
}

Pipe::~Pipe() {
    CancelIoEx(near_.get(), nullptr);
    for (Transfer* transfer : {&incoming_, &outgoing_}) {
        DWORD count = 0;
        GetOverlappedResult(near_.get(), &transfer->state, &count, TRUE);
    }
}

std::size_t Pipe::offer(std::string_view bytes) {
    if (bytes.empty() || is_under_way(outgoing_.state)) {
        return 0;
    }
    outgoing_.buffer = bytes.substr(0, pipe_capacity);
    expect_started(WriteFile(near_.get(), outgoing_.buffer.data(),
                             static_cast<DWORD>(outgoing_.buffer.size()), nullptr,
                             &outgoing_.state));
    return outgoing_.buffer.size();
}

std::string Pipe::take() {
    // The read that was waiting got the first write alone. One more gets all that followed it.
    std::string bytes;
    for (int reads = 0; reads < 2 && !is_under_way(incoming_.state); ++reads) {
        DWORD count = 0;
        GetOverlappedResult(near_.get(), &incoming_.state, &count, FALSE);
        bytes.append(incoming_.buffer, 0, count);
        start_reading();
    }
    return bytes;
}

void Pipe::start_reading() {
    expect_started(
        ReadFile(near_.get(), incoming_.buffer.data(), pipe_capacity, nullptr, &incoming_.state));
}

}  // namespace host::platform::windows
