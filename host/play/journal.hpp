// A recording's file, kept up to date as the game goes.
#pragma once

#include "platform/file.hpp"
#include "play/recording_format.hpp"

#include <cstddef>
#include <cstdint>

namespace host::play {

/// Each update is one write, so a process that is killed leaves a file that reads as the run did
/// at some step. Failures throw std::system_error, and a later catch_up() makes up for them.
class Journal {
public:
    /// Makes `file`, which the caller has locked, hold `recording`.
    Journal(platform::File file, const Recording& recording, Purpose purpose);

    /// Writes the events that are new since the last call. A run of ticks that has grown is
    /// counted on in its own line.
    void catch_up(const Recording& recording);

    /// Makes the file hold `recording`, keeping as much as already agrees with it.
    void rewrite(const Recording& recording);

    [[nodiscard]] const Path& path() const { return file_.path(); }

private:
    void note_written(const Recording& recording, std::uint64_t size);

    platform::File file_;
    Purpose purpose_;
    std::uint64_t size_ = 0;
    std::size_t events_written_ = 0;
    Event last_written_;
};

/// The journal for --record. It replaces an earlier recording, and no other kind of file.
Journal open_record_file(const Path& path, const Recording& recording);

/// The same for a resumed run. Empty if the file has gone, or now holds another run.
std::optional<Journal> reopen_record_file(const Path& path, const Recording& recording);

}  // namespace host::play
