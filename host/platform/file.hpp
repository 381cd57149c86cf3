// Files and folders, with the locks, permissions and atomic replacement that the standard lacks.
//
// Failures throw std::system_error, whose message names the act, the path and the cause.
#pragma once

#include "platform/path.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace host::platform {

/// An open regular file. Opening anything else, such as a FIFO, fails at once. A file that this
/// creates in a folder that its group may write is writable by the group too, whatever the umask.
class File {
public:
    enum class Mode {
        read,
        update,            ///< Read and write a file that exists.
        update_or_create,  ///< The same, but create it if it does not.
        create_new,        ///< The same, but fail if it exists.
        stream,            ///< Only read_next(). This alone also opens a pipe or a device.
    };

    File(const Path& path, Mode mode);
    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] std::uint64_t size() const;

    /// Up to `count` bytes from `offset`; fewer only at the end of the file.
    [[nodiscard]] std::string read(std::uint64_t offset, std::size_t count) const;

    /// Up to `count` of the bytes that follow those of the last call. Empty at the end.
    [[nodiscard]] std::string read_next(std::size_t count);

    /// Writes all of `bytes` at `offset`. On failure the file keeps its former length.
    void write(std::uint64_t offset, std::string_view bytes);

    void truncate(std::uint64_t size);

    /// Returns once what was written would survive a power cut.
    void sync();

    /// Takes an exclusive lock, which lasts until the file is closed or the process dies, and does
    /// not keep others from reading. It does not wait: false if someone else holds it.
    [[nodiscard]] bool lock();

    /// False once the path was removed or leads to another file.
    [[nodiscard]] bool is_still_at_path() const;

private:
    Path path_;
    std::intptr_t handle_;
};

/// All of a file, which may also be a pipe such as /dev/stdin. Fails past `max_bytes`.
std::string read_file(const Path& path, std::uint64_t max_bytes);

/// Gives a file new content in one step, so that a reader or a crash sees the old or the new. It
/// follows a symbolic link, keeps the file's permissions, and refuses a file that is read-only.
/// The new content is first written to a draft beside the file.
void replace_file(const Path& path, std::string_view content);

/// Removes, as far as this user may, the drafts that killed processes have left in a folder.
/// replace_file() does this in the folder that it writes to.
void clear_drafts(const Path& folder);

/// Creates a folder and its parents. Inside a folder that its group may write, the group may write
/// the new ones too. As the XDG specification asks, user_data_home(), the folders that lead to it
/// and a program's folder in it are made for this user alone.
void make_folders(const Path& path);

/// The same, but the last folder is for this user alone. Fails if it belongs to someone else.
void make_private_folder(const Path& path);

/// Changes whenever a file is rewritten or replaced.
struct FileStamp {
    std::uint64_t size = 0;
    std::int64_t modified_ns = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Empty unless `path` leads to a regular file.
std::optional<FileStamp> stamp_of(const Path& path) noexcept;

}  // namespace host::platform
