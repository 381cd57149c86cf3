#include "platform/file.hpp"

#include "platform/file_parts.hpp"
#include "platform/windows/win32.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace host::platform {
namespace {

using windows::fail_to;
using windows::Handle;

/// The most that one call reads or writes.
constexpr std::size_t largest_transfer = std::size_t{1} << 24U;

/// Repeats `attempt` for a moment while a file is in the way: a virus scanner has it open, or it
/// was removed and is not yet closed. On failure GetLastError() has the cause.
template <typename Attempt>
bool persist(const Attempt& attempt) {
    constexpr int most_tries = 20;
    for (int tries = 1; !attempt(); ++tries) {
        const DWORD error = GetLastError();
        if (tries == most_tries ||
            (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
            return false;
        }
        Sleep(15);
    }
    return true;
}

Handle open_any(const Path& path, File::Mode mode) {
    using enum File::Mode;
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        const auto error = mode == create_new ? std::errc::file_exists : std::errc::is_a_directory;
        fail_to("open", path, std::make_error_code(error));
    }
    const DWORD access = GENERIC_READ | (mode == read || mode == stream ? 0 : GENERIC_WRITE);
    const DWORD if_creating = mode == create_new ? CREATE_NEW : OPEN_ALWAYS;
    const bool may_create = mode == create_new || mode == update_or_create;
    Handle file;
    if (!persist([&] {
            file = windows::adopt(CreateFileW(path.c_str(), access, windows::share_all, nullptr,
                                              may_create ? if_creating : OPEN_EXISTING,
                                              FILE_ATTRIBUTE_NORMAL, nullptr));
            return file != nullptr;
        })) {
        fail_to(may_create && attributes == INVALID_FILE_ATTRIBUTES ? "create" : "open", path);
    }
    return file;
}

Handle open_file(const Path& path, File::Mode mode) {
    Handle file = open_any(path, mode);
    if (mode != File::Mode::stream && GetFileType(file.get()) != FILE_TYPE_DISK) {
        fail_to("open", path.native() + L", which is not a regular file",
                std::make_error_code(std::errc::invalid_argument));
    }
    return file;
}

HANDLE handle_of(std::intptr_t handle) {
    return std::bit_cast<HANDLE>(handle);
}

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    return place;
}

std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32U | low;
}

/// Empty unless the handle is a regular file's.
std::optional<FileStamp> stamp_of_open(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &facts) == FALSE ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return std::nullopt;
    }
    // Windows counts steps of 100 ns from the year 1601.
    constexpr std::uint64_t steps_to_1970 = 116'444'736'000'000'000;
    const std::uint64_t steps =
        joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return FileStamp{joined(facts.nFileSizeHigh, facts.nFileSizeLow),
                     static_cast<std::int64_t>((steps - steps_to_1970) * 100),
                     joined(facts.nFileIndexHigh, facts.nFileIndexLow)};
}

}  // namespace

File::File(const Path& path, Mode mode)
    : path_{path}, handle_{std::bit_cast<std::intptr_t>(open_file(path, mode).release())} {}

File::File(File&& other) noexcept
    : path_{std::move(other.path_)}, handle_{std::exchange(other.handle_, 0)} {}

File& File::operator=(File&& other) noexcept {
    std::swap(path_, other.path_);
    std::swap(handle_, other.handle_);
    return *this;
}

File::~File() {
    const Handle closing{handle_of(handle_)};
}

std::uint64_t File::size() const {
    LARGE_INTEGER size{};
    if (GetFileSizeEx(handle_of(handle_), &size) == FALSE) {
        fail_to("examine", path_);
    }
    return static_cast<std::uint64_t>(size.QuadPart);
}

std::string File::read(std::uint64_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    std::size_t filled = 0;
    while (filled < count) {
        OVERLAPPED place = at_offset(offset + filled);
        const auto wanted = static_cast<DWORD>(std::min(count - filled, largest_transfer));
        DWORD got = 0;
        if (ReadFile(handle_of(handle_), &bytes[filled], wanted, &got, &place) == FALSE &&
            GetLastError() != ERROR_HANDLE_EOF) {
            fail_to("read", path_);
        }
        if (got == 0) {
            break;
        }
        filled += got;
    }
    bytes.resize(filled);
    return bytes;
}

std::string File::read_next(std::size_t count) {
    std::string bytes(std::min(count, largest_transfer), '\0');
    const auto wanted = static_cast<DWORD>(bytes.size());
    DWORD got = 0;
    if (ReadFile(handle_of(handle_), bytes.data(), wanted, &got, nullptr) == FALSE &&
        GetLastError() != ERROR_BROKEN_PIPE) {
        fail_to("read", path_);
    }
    bytes.resize(got);
    return bytes;
}

void File::write(std::uint64_t offset, std::string_view bytes) {
    const std::uint64_t former_size = size();
    while (!bytes.empty()) {
        OVERLAPPED place = at_offset(offset);
        const auto offered = static_cast<DWORD>(std::min(bytes.size(), largest_transfer));
        DWORD put = 0;
        if (WriteFile(handle_of(handle_), bytes.data(), offered, &put, &place) == FALSE) {
            const std::error_code error = windows::last_error();
            if (size() != former_size) {
                truncate(former_size);
            }
            fail_to("write", path_, error);
        }
        bytes.remove_prefix(put);
        offset += put;
    }
}

void File::truncate(std::uint64_t size) {
    LARGE_INTEGER end{};
    end.QuadPart = static_cast<LONGLONG>(size);
    if (SetFilePointerEx(handle_of(handle_), end, nullptr, FILE_BEGIN) == FALSE ||
        SetEndOfFile(handle_of(handle_)) == FALSE) {
        fail_to("shorten", path_);
    }
}

void File::sync() {
    if (FlushFileBuffers(handle_of(handle_)) == FALSE) {
        fail_to("write", path_);
    }
}

bool File::lock() {
    // A locked byte cannot be read by others, so the lock is on one that no file reaches.
    OVERLAPPED place = at_offset(std::uint64_t{1} << 62U);
    constexpr DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    const bool is_taken = LockFileEx(handle_of(handle_), flags, 0, 1, 0, &place) != FALSE;
    if (!is_taken && GetLastError() != ERROR_LOCK_VIOLATION) {
        fail_to("lock", path_);
    }
    return is_taken;
}

bool File::is_still_at_path() const {
    const auto opened = stamp_of_open(handle_of(handle_));
    const auto named = stamp_of(path_);
    return opened && named && opened->inode == named->inode;
}

void copy_permissions(const Path& from, const Path& to) {
    DWORD size = 0;
    GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> permissions(size);
    if (GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size,
                         &size) != FALSE) {
        SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, permissions.data());
    }
}

void rename_over(const Path& from, const Path& to) {
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    if (!persist([&] { return MoveFileExW(from.c_str(), to.c_str(), flags) != FALSE; })) {
        fail_to("replace", to);
    }
}

std::optional<FileStamp> stamp_of(const Path& path) noexcept {
    const Handle file = windows::open_to_examine(path);
    return file ? stamp_of_open(file.get()) : std::nullopt;
}

}  // namespace host::platform
