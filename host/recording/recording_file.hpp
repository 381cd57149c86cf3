// A recording's file, kept up to date as the game goes.
#pragma once

#include "platform/file.hpp"
#include "recording/format.hpp"

#include <cstddef>
#include <cstdint>
#include <string>

namespace host::recording {

/// Each update is one write, so a process that is killed leaves a file that reads as the run did
/// at some step. Failures throw std::system_error, and a later catch_up() makes up for them.
class RecordingFile {
public:
    /// Makes `file`, which the caller has locked, hold `recording`.
    RecordingFile(platform::File file, const Recording& recording, Purpose purpose);

    /// Writes the events that are new since the last call. A run of ticks that has grown is
    /// counted on in its own line.
    void catch_up(const Recording& recording);

    /// The next catch_up() is given another recording, and not more of the same one.
    void start_over() { lines_written_ = 0; }

    [[nodiscard]] const Path& path() const { return file_.path(); }

    /// False once the file, or a folder above it, has been removed or moved.
    [[nodiscard]] bool is_still_at_path() const { return file_.is_still_at_path(); }

private:
    /// Makes the file hold `recording`, keeping as much as already agrees with it.
    void rewrite(const Recording& recording);
    void write_from(const Recording& recording, std::size_t line, std::uint64_t offset);

    platform::File file_;
    Purpose purpose_;
    std::uint64_t size_ = 0;
    std::size_t lines_written_ = 0;
    std::string last_line_;
};

/// The file that a player asked to have the run recorded in. It replaces an earlier recording, and
/// no other kind of file.
RecordingFile open_record_file(const Path& path, const Recording& recording);

/// The same for a resumed run. Empty if the file has gone, or now holds another run.
std::optional<RecordingFile> reopen_record_file(const Path& path, const Recording& recording);

}  // namespace host::recording
