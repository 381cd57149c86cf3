// The copies lie in one temporary folder, each held open by the host that made it. Whenever a host
// is done with one, it removes all that nobody holds, which takes in those that a killed host left.
#include "platform/library_copy.hpp"

#include "platform/file.hpp"
#include "platform/windows/win32.hpp"

#include <random>

namespace host::platform {
namespace {

Path folder_of_copies() {
    return windows::temporary_folder() / "gamehost-libraries";
}

/// Writes `copy`, and returns the handle that holds it. Throws std::system_error.
windows::Handle write_held_copy(const Path& library, const Path& copy) {
    const File source{library, File::Mode::read};
    make_private_folder(copy.parent_path());

    // The loader refuses a file that is open for writing, so a second handle takes over the hold.
    const auto open = [&](DWORD access, DWORD disposition) {
        windows::Handle file =
            windows::adopt(CreateFileW(copy.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                       nullptr, disposition, FILE_ATTRIBUTE_TEMPORARY, nullptr));
        if (!file) {
            windows::fail_to("create", copy);
        }
        return file;
    };
    const windows::Handle writing = open(GENERIC_WRITE, CREATE_NEW);
    const std::string bytes = source.read(0, source.size());
    DWORD written = 0;
    if (WriteFile(writing.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                  nullptr) == FALSE) {
        windows::fail_to("write", copy);
    }
    return open(GENERIC_READ, OPEN_EXISTING);
}

}  // namespace

LibraryCopy::LibraryCopy(const Path& library) : original_{library} {
    try {
        Path copy = folder_of_copies() / library.stem();
        copy += "." + std::to_string(std::random_device{}()) + ".dll";
        handle_ = reinterpret_cast<std::intptr_t>(write_held_copy(library, copy).release());
        path_for_child_ = copy;
    } catch (const std::system_error&) {
        // The file itself stands in.
    }
}

LibraryCopy::~LibraryCopy() {
    if (handle_ == -1) {
        return;
    }
    CloseHandle(reinterpret_cast<HANDLE>(handle_));  // NOLINT(performance-no-int-to-ptr)
    std::error_code error;
    for (std::filesystem::directory_iterator entry{path_for_child_.parent_path(), error};
         !error && entry != end(entry); entry.increment(error)) {
        DeleteFileW(entry->path().c_str());
    }
}

bool is_being_written(const Path& file) {
    const windows::Handle opened =
        windows::adopt(CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                   nullptr, OPEN_EXISTING, 0, nullptr));
    return !opened && GetLastError() == ERROR_SHARING_VIOLATION;
}

}  // namespace host::platform
