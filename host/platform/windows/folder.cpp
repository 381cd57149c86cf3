// The folders of file.hpp. Sharing one needs no help here: what is made in it inherits its rights.
#include "platform/environment.hpp"
#include "platform/file.hpp"
#include "platform/windows/win32.hpp"

#include <aclapi.h>
#include <sddl.h>

#include <vector>

namespace host::platform {
namespace {

bool is_folder(const Path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

/// Someone else may be making it at the same moment.
void make_one_folder(const Path& path, SECURITY_ATTRIBUTES* security) {
    if (CreateDirectoryW(path.c_str(), security) != FALSE) {
        return;
    }
    const std::error_code error = windows::last_error();
    if (!is_folder(path)) {
        const bool is_taken = error == std::errc::file_exists;
        windows::fail_to("create the folder", path,
                         is_taken ? std::make_error_code(std::errc::not_a_directory) : error);
    }
}

bool is_another_users(const Path& folder) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR found = nullptr;
    GetNamedSecurityInfoW(folder.c_str(), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner,
                          nullptr, nullptr, nullptr, &found);
    const windows::Local<void> descriptor{found};
    // On a volume that keeps no owners, as on most memory sticks, everything is everyone's.
    char* text = nullptr;
    if (owner == nullptr || IsWellKnownSid(owner, WinWorldSid) != FALSE ||
        IsWellKnownSid(owner, WinBuiltinAdministratorsSid) != FALSE ||
        ConvertSidToStringSidA(owner, &text) == FALSE) {
        return false;
    }
    return windows::Local<char>{text}.get() != user_key();
}

}  // namespace

void make_folders(const Path& path) {
    // From the inside out, since the start of \\server\share\folder names no folder.
    std::vector<Path> missing;
    for (Path folder = path; folder.has_relative_path() && !is_folder(folder);
         folder = folder.parent_path()) {
        missing.push_back(folder);
    }
    for (; !missing.empty(); missing.pop_back()) {
        make_one_folder(missing.back(), nullptr);
    }
}

void make_private_folder(const Path& path) {
    if (!is_folder(path)) {
        make_folders(path.parent_path());
        // This user owns it, and has full access to it and all in it. It inherits nobody else's.
        const std::string user = user_key();
        const std::string rights = "O:" + user + "D:P(A;OICI;FA;;;" + user + ")(A;OICI;FA;;;SY)";
        SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
        if (ConvertStringSecurityDescriptorToSecurityDescriptorA(rights.c_str(), SDDL_REVISION_1,
                                                                 &security.lpSecurityDescriptor,
                                                                 nullptr) == FALSE) {
            windows::fail_to("create the folder", path);
        }
        const windows::Local<void> descriptor{security.lpSecurityDescriptor};
        make_one_folder(path, &security);
    }
    if (is_another_users(path)) {
        windows::fail_to("use", path.native() + L", which is not a folder of this user's",
                         windows::error_of(ERROR_ACCESS_DENIED));
    }
}

}  // namespace host::platform
