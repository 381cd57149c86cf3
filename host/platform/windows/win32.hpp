// The Windows API, with its handles, text and errors in the host's terms.
#pragma once

#include "platform/path.hpp"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace host::platform::windows {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// Takes over what a function returned. Both of the values that mean failure give an empty handle.
inline Handle adopt(HANDLE handle) {
    return Handle{handle == INVALID_HANDLE_VALUE ? nullptr : handle};
}

/// Lets others read, write, rename and remove an open file, as POSIX does.
inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

struct ViewUnmapper {
    void operator()(void* view) const { UnmapViewOfFile(view); }
};

/// What MapViewOfFile() returned.
template <typename Content>
using View = std::unique_ptr<Content, ViewUnmapper>;

struct LocalFreer {
    void operator()(void* memory) const { LocalFree(memory); }
};

/// Memory that a function allocated for its caller.
template <typename Content>
using Local = std::unique_ptr<Content, LocalFreer>;

/// Between UTF-8 and UTF-16. What is malformed becomes U+FFFD.
std::wstring widen(std::string_view text);
std::string narrow(std::wstring_view text);

/// It compares equal to the matching std::errc, and its message is one line of UTF-8.
std::error_code error_of(DWORD number);

inline std::error_code last_error() {
    return error_of(GetLastError());
}

// These throw std::system_error: "cannot ACT PATH: CAUSE".
[[noreturn]] void fail_to(std::string_view act, std::error_code error = last_error());
[[noreturn]] void fail_to(std::string_view act, const Path& path,
                          std::error_code error = last_error());

/// Opens a file or folder to learn about it, in a way that hinders nobody. Empty on failure.
Handle open_to_examine(const Path& path);

/// Where `path` leads, if that is anywhere. std::filesystem::canonical() knows no links in MinGW.
Path resolve_links(const Path& path);

Path temporary_folder();

/// Whether an event stays set after it has ended a wait.
enum class Reset { automatic, manual };

Handle make_event(Reset reset);

/// Calls one of the many functions that fill a buffer with text and return its length, or return
/// no less than the buffer's size if that is too small.
template <typename Fill>
std::wstring fetch_text(const Fill& fill) {
    std::wstring text(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size()) {
        text.resize(std::size_t{2} * length);
    }
    text.resize(length);
    return text;
}

}  // namespace host::platform::windows
