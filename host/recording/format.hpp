// Recordings as JSON Lines. docs/recordings.md describes the format.
#pragma once

#include "platform/file.hpp"
#include "recording/recording.hpp"

#include <array>
#include <string>
#include <string_view>

namespace host::recording {

inline constexpr std::string_view format_name = "gamehost-recording";
/// The latest version. A recording has it only if release 1.0.0 would refuse or misread it.
inline constexpr int format_version = 2;

/// What a header has in place of a seed that is secret.
inline constexpr std::string_view secret_seed_word = "secret";

/// The key that marks each kind of event, in the order of RecordedEvent::Kind.
inline constexpr std::array<std::string_view, 9> event_keys{
    "command", "name", "leave", "ticks", "undo", "redo", "assist", "end", "reply"};

/// No line that ends a run is longer, since the SDK limits a score.
inline constexpr std::size_t max_end_line_bytes = std::size_t{16} << 10U;

/// Only a save has the header's local paths, and the scores along the way.
enum class Purpose { save, share };

/// Line `index` of a recording's file, with its line feed. Line 0 is the header, which is
/// followed by a line for each of its files. Each later one is an event.
std::string line_of(const Recording& recording, std::size_t index, Purpose purpose);

std::string to_lines(const Recording& recording, Purpose purpose = Purpose::share);

/// Reads a recording as it was written, or as an editor saved it. A last line that was cut short
/// is dropped. Throws BadRecording.
Recording parse_recording(std::string_view bytes);

/// These two look at only the start or the end of a file, and know only what to_lines() writes.
/// The id is empty for a file that is no recording.
std::string run_id_in(const platform::File& file);
bool ends_with_end_event(const platform::File& file);

}  // namespace host::recording
