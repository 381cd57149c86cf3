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
    /// These two come from its name, so a damaged save has them too.
    std::string game{};
    std::string run{};
    /// The game is over, and only the score remains to be stored.
    bool has_ended = false;
};

/// The saves in `folder`, latest first. It reads only the last line of each.
std::vector<SaveFile> list_saves(const Path& folder);

/// The save of one run, if `folder` has it. It looks at no other.
std::optional<SaveFile> save_of(const Path& folder, const std::string& game,
                                const std::string& run);

/// Starts the save of a new run.
RecordingFile create_save(const Path& folder, const Recording& recording);

/// Takes a save's lock, and changes nothing. Empty if another process has it, or has finished with
/// it.
std::optional<platform::File> lock_save(const Path& path);

/// Throws BadRecording.
Recording read_save(const platform::File& save);

/// Whoever calls this holds the save's lock, so that nobody can take the save up in the meantime.
void remove_save(const Path& path);

}  // namespace host::recording
