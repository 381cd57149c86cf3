// A user's folder of saves. A save is the recording of a run that is unfinished, or whose score is
// not stored yet. Whoever is playing it holds its lock.
#pragma once

#include "platform/file.hpp"
#include "recording/recording_file.hpp"

#include <optional>
#include <string>
#include <vector>

namespace host::recording {

struct SaveFile {
    Path path{};
    std::string game{};
    /// The game is over, and only the score remains to be stored.
    bool has_ended = false;
};

/// The saves in `folder`, latest first. It reads only the last line of each.
std::vector<SaveFile> list_saves(const Path& folder);

/// Starts the save of a new run.
RecordingFile create_save(const Path& folder, const Recording& recording);

struct ClaimedSave {
    platform::File file;
    Recording recording;
};

/// Locks a save and reads it, changing nothing. Empty if another process has it, or has finished
/// with it. Throws BadRecording.
std::optional<ClaimedSave> claim_save(const Path& path);

/// Deletes a save before it gives up the lock, so that nobody can claim it in between.
void remove_save(RecordingFile save);

}  // namespace host::recording
