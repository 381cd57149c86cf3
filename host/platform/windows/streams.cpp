#include "platform/streams.hpp"

#include "platform/windows/waiting.hpp"

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

namespace host::platform {
namespace {

bool is_console(HANDLE stream) {
    DWORD mode = 0;
    return GetConsoleMode(stream, &mode) != FALSE;
}

/// Whether an error means that there is nobody at a stream's other end, or no stream.
bool is_deserted(DWORD error) {
    return error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_HANDLE_EOF ||
           error == ERROR_PIPE_NOT_CONNECTED || error == ERROR_INVALID_HANDLE;
}

/// No bytes and no error are the end of the input.
struct Reading {
    std::string bytes{};
    DWORD error = ERROR_SUCCESS;
};

Reading read_console(HANDLE console) {
    constexpr wchar_t control_d = 0x04;
    constexpr wchar_t control_z = 0x1a;
    std::array<wchar_t, 8192> buffer{};
    DWORD count = 0;
    CONSOLE_READCONSOLE_CONTROL ends_early{sizeof ends_early, 0, 1U << control_d, 0};
    // Ctrl-C cuts a read short, with nothing read and this error, though the call succeeds.
    do {
        SetLastError(ERROR_SUCCESS);
        ReadConsoleW(console, buffer.data(), buffer.size(), &count, &ends_early);
    } while (count == 0 && GetLastError() == ERROR_OPERATION_ABORTED);
    if (count == 0) {
        return {.error = GetLastError()};
    }
    const std::wstring_view line{buffer.data(), count};
    return {windows::narrow(line.substr(0, std::min(line.find(control_d), line.find(control_z))))};
}

Reading read_bytes(HANDLE stream) {
    std::array<char, 16384> buffer{};
    DWORD count = 0;
    if (ReadFile(stream, buffer.data(), buffer.size(), &count, nullptr) == FALSE) {
        return {.error = GetLastError()};
    }
    return {{buffer.data(), count}};
}

/// Reads standard input on a thread of its own, since Windows can wait neither for a pipe to hold
/// data nor for a console to hold a line. It reads only when asked to.
class InputThread {
public:
    InputThread() {
        std::thread{[this] {
            auto* const stream = GetStdHandle(STD_INPUT_HANDLE);
            const auto read = is_console(stream) ? read_console : read_bytes;
            while (WaitForSingleObject(wanted_.get(), INFINITE) == WAIT_OBJECT_0) {
                reading_ = read(stream);
                SetEvent(done_.get());
            }
        }}.detach();
    }

    /// A read that this gives up on goes on, and the next call gets its result.
    Input read(Deadline deadline) {
        if (!std::exchange(is_reading_, true)) {
            SetEvent(wanted_.get());
        }
        const windows::Woken woken = windows::wait_for(done_.get(), deadline);
        if (woken != windows::Woken::ready) {
            return {woken == windows::Woken::timed_out ? Input::Status::timed_out
                                                       : Input::Status::interrupted};
        }
        is_reading_ = false;
        if (reading_.error != ERROR_SUCCESS && !is_deserted(reading_.error)) {
            windows::fail_to("read standard input", windows::error_of(reading_.error));
        }
        return {reading_.bytes.empty() ? Input::Status::end : Input::Status::data,
                std::move(reading_.bytes)};
    }

private:
    windows::Handle wanted_ = windows::make_event(windows::Reset::automatic);
    windows::Handle done_ = windows::make_event(windows::Reset::automatic);
    bool is_reading_ = false;
    /// The thread's from `wanted_` until `done_`.
    Reading reading_;
};

/// Returns 0, or the error that stopped it.
template <typename Unit, typename Write>
DWORD write_all(HANDLE stream, std::basic_string_view<Unit> text, const Write& write) {
    while (!text.empty()) {
        const auto offered = static_cast<DWORD>(std::min<std::size_t>(text.size(), MAXLONG));
        DWORD written = 0;
        if (write(stream, text.data(), offered, &written, nullptr) == FALSE) {
            return GetLastError();
        }
        text.remove_prefix(written);
    }
    return ERROR_SUCCESS;
}

/// A console is given UTF-16, so that its code page does not matter. All else gets the very bytes.
DWORD write_stream(DWORD which, std::string_view text) {
    auto* const stream = GetStdHandle(which);
    return is_console(stream) ? write_all<wchar_t>(stream, windows::widen(text), WriteConsoleW)
                              : write_all(stream, text, WriteFile);
}

}  // namespace

// Windows has no signals for a write to raise, and a missing stream's handle is null for good.
void prepare_streams() {
    // A drive with no disk in it, or a module that lacks a DLL, is an error and not a dialog box.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
}

bool is_terminal(Stream stream) {
    switch (stream) {
        case Stream::input: return is_console(GetStdHandle(STD_INPUT_HANDLE));
        case Stream::output: return is_console(GetStdHandle(STD_OUTPUT_HANDLE));
        case Stream::error: return is_console(GetStdHandle(STD_ERROR_HANDLE));
    }
    return false;
}

Input read_input(Deadline deadline) {
    // It is never destroyed, since its thread may be in a read when the process exits.
    static auto* const thread = new InputThread;
    return thread->read(deadline);
}

void pause_until(Clock::time_point deadline) {
    windows::wait_for(nullptr, deadline);
}

bool write_output(std::string_view text) {
    const DWORD error = write_stream(STD_OUTPUT_HANDLE, text);
    if (error != ERROR_SUCCESS && !is_deserted(error)) {
        windows::fail_to("write standard output", windows::error_of(error));
    }
    return error == ERROR_SUCCESS;
}

void write_error(std::string_view text) noexcept {
    write_stream(STD_ERROR_HANDLE, text);
}

}  // namespace host::platform
