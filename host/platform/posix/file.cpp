#include "platform/file.hpp"

#include "platform/environment.hpp"
#include "platform/file_parts.hpp"
#include "platform/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace host::platform {
namespace {

using posix::Descriptor;

[[noreturn]] void fail_on(const std::string& act, const Path& path, int error = errno) {
    throw std::system_error{error, std::generic_category(), "cannot " + act + " " + path.string()};
}

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : Path{"."};
}

/// A folder that a group shares. One that all may write, such as /tmp, is not.
bool is_group_folder(const Path& folder) {
    struct stat status {};
    return stat(folder.c_str(), &status) == 0 && (status.st_mode & S_IWGRP) != 0 &&
           (status.st_mode & S_IWOTH) == 0;
}

/// Gives the folder's group `permissions` on something new inside it.
void share_with_group(const Descriptor& created, const Path& folder, mode_t permissions) {
    struct stat own {};
    struct stat outer {};
    if (!is_group_folder(folder) || fstat(created.get(), &own) != 0 ||
        stat(folder.c_str(), &outer) != 0) {
        return;
    }
    if (own.st_gid == outer.st_gid || fchown(created.get(), own.st_uid, outer.st_gid) == 0) {
        fchmod(created.get(), (own.st_mode & ALLPERMS) | permissions);
    }
}

Descriptor open_regular(const Path& path, File::Mode mode) {
    using enum File::Mode;
    // Without O_NONBLOCK, opening a FIFO would wait for its other end.
    const int flags = O_CLOEXEC | O_NONBLOCK | O_NOCTTY | (mode == read ? O_RDONLY : O_RDWR);
    Descriptor file;
    if (mode == update_or_create || mode == create_new) {
        file = Descriptor{open(path.c_str(), flags | O_CREAT | O_EXCL, DEFFILEMODE)};
        if (file.is_open()) {
            share_with_group(file, folder_of(path), S_IRGRP | S_IWGRP);
            return file;
        }
        if (errno != EEXIST || mode == create_new) {
            fail_on("create", path);
        }
    }
    file = Descriptor{open(path.c_str(), flags)};
    struct stat status {};
    if (!file.is_open() || fstat(file.get(), &status) != 0) {
        fail_on("open", path);
    }
    if (S_ISDIR(status.st_mode)) {
        fail_on("open", path, EISDIR);
    }
    if (!S_ISREG(status.st_mode)) {
        fail_on("open", path.string() + ", which is not a regular file", EINVAL);
    }
    return file;
}

Descriptor open_stream(const Path& path) {
    Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY)};
    if (!file.is_open()) {
        fail_on("open", path);
    }
    return file;
}

int number_of(std::intptr_t handle) {
    return static_cast<int>(handle);
}

/// Whether `outer` is `inner`, or one of the folders that it is in.
bool holds(const Path& outer, const Path& inner) {
    const Path way = inner.lexically_normal().lexically_relative(outer.lexically_normal());
    return !way.empty() && *way.begin() != "..";
}

/// False if the folder was there already.
bool make_one_folder(const Path& path, mode_t permissions) {
    if (mkdir(path.c_str(), permissions) == 0) {
        return true;
    }
    const int error = errno;
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) {
        fail_on("create the folder", path, error == EEXIST ? ENOTDIR : error);
    }
    return false;
}

}  // namespace

File::File(const Path& path, Mode mode)
    : path_{path},
      handle_{(mode == Mode::stream ? open_stream(path) : open_regular(path, mode)).release()} {}

File::File(File&& other) noexcept
    : path_{std::move(other.path_)}, handle_{std::exchange(other.handle_, -1)} {}

File& File::operator=(File&& other) noexcept {
    std::swap(path_, other.path_);
    std::swap(handle_, other.handle_);
    return *this;
}

File::~File() {
    const Descriptor closing{number_of(handle_)};
}

std::uint64_t File::size() const {
    struct stat status {};
    if (fstat(number_of(handle_), &status) != 0) {
        fail_on("examine", path_);
    }
    return static_cast<std::uint64_t>(status.st_size);
}

std::string File::read(std::uint64_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    std::size_t filled = 0;
    while (filled < count) {
        const ssize_t got = pread(number_of(handle_), &bytes[filled], count - filled,
                                  static_cast<off_t>(offset + filled));
        if (got == 0) {
            break;
        }
        if (got < 0 && errno != EINTR) {
            fail_on("read", path_);
        }
        filled += got < 0 ? 0 : static_cast<std::size_t>(got);
    }
    bytes.resize(filled);
    return bytes;
}

std::string File::read_next(std::size_t count) {
    std::string bytes(count, '\0');
    ssize_t got = 0;
    while ((got = ::read(number_of(handle_), bytes.data(), count)) < 0) {
        if (errno != EINTR) {
            fail_on("read", path_);
        }
    }
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
}

void File::write(std::uint64_t offset, std::string_view bytes) {
    const std::uint64_t former_size = size();
    while (!bytes.empty()) {
        const ssize_t put =
            pwrite(number_of(handle_), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (put >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(put));
            offset += static_cast<std::uint64_t>(put);
        } else if (const int error = errno; error != EINTR) {
            if (size() != former_size) {
                truncate(former_size);
            }
            fail_on("write", path_, error);
        }
    }
}

void File::truncate(std::uint64_t size) {
    if (ftruncate(number_of(handle_), static_cast<off_t>(size)) != 0) {
        fail_on("shorten", path_);
    }
}

void File::sync() {
    if (fdatasync(number_of(handle_)) != 0) {
        fail_on("write", path_);
    }
}

bool File::lock() {
    const bool is_taken = flock(number_of(handle_), LOCK_EX | LOCK_NB) == 0;
    if (!is_taken && errno != EWOULDBLOCK && errno != EINTR) {
        fail_on("lock", path_);
    }
    return is_taken;
}

bool File::is_still_at_path() const {
    struct stat opened {};
    struct stat named {};
    return fstat(number_of(handle_), &opened) == 0 && stat(path_.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

void copy_permissions(const Path& from, const Path& to) {
    if (struct stat former{}; stat(from.c_str(), &former) == 0) {
        chmod(to.c_str(), former.st_mode & ACCESSPERMS);
    }
}

void rename_over(const Path& from, const Path& to) {
    if (rename(from.c_str(), to.c_str()) != 0) {
        fail_on("replace", to);
    }
}

void make_folders(const Path& path) {
    if (std::error_code unknown; is_directory(path, unknown)) {
        return;
    }
    const Path home = user_data_home().value_or(Path{});
    const bool is_in_home = !home.empty() && holds(home, path);
    Path folder;
    for (const Path& part : path) {
        const Path outer = folder.empty() ? Path{"."} : folder;
        folder /= part;
        const bool is_private = is_in_home && holds(outer, home);
        if (make_one_folder(folder, is_private ? S_IRWXU : ACCESSPERMS) &&
            !(is_private && holds(folder, home))) {
            const Descriptor made{open(folder.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW)};
            share_with_group(made, outer, S_IRWXG);
        }
    }
}

void make_private_folder(const Path& path) {
    struct stat status {};
    if (lstat(path.c_str(), &status) != 0) {
        make_folders(path.parent_path());
        make_one_folder(path, S_IRWXU);
        lstat(path.c_str(), &status);
    }
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid()) {
        fail_on("use", path.string() + ", which is not a folder of this user's", EACCES);
    }
}

std::optional<FileStamp> stamp_of(const Path& path) noexcept {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return FileStamp{static_cast<std::uint64_t>(status.st_size),
                     status.st_mtim.tv_sec * std::nano::den + status.st_mtim.tv_nsec,
                     status.st_ino};
}

}  // namespace host::platform
