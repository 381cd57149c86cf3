#include "platform/windows/library_copies.hpp"

#include "platform/file.hpp"
#include "platform/windows/win32.hpp"

#include <random>

namespace host::platform::windows {
namespace {

Path folder_of_copies() {
    return temporary_folder() / "gamehost-libraries";
}

}  // namespace

Path make_held_copy(const Path& library) {
    const File source{library, File::Mode::read};
    make_private_folder(folder_of_copies());
    Path copy = folder_of_copies() / library.stem();
    copy += "." + std::to_string(std::random_device{}()) + ".dll";

    // The loader refuses a file that is open for writing, so a second handle takes over the hold.
    const auto open = [&](DWORD access, DWORD disposition) {
        Handle file = adopt(CreateFileW(copy.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                        nullptr, disposition, FILE_ATTRIBUTE_TEMPORARY, nullptr));
        if (!file) {
            fail_to("create", copy);
        }
        return file;
    };
    const Handle writing = open(GENERIC_WRITE, CREATE_NEW);
    const std::string bytes = source.read(0, source.size());
    DWORD written = 0;
    if (WriteFile(writing.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                  nullptr) == FALSE) {
        fail_to("write", copy);
    }
    [[maybe_unused]] auto* const held_for_life = open(GENERIC_READ, OPEN_EXISTING).release();
    return copy;
}

void remove_unused_copies() noexcept {
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder_of_copies(), error};
         !error && entry != end(entry); entry.increment(error)) {
        DeleteFileW(entry->path().c_str());
    }
}

}  // namespace host::platform::windows
