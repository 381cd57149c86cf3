// Recordings as JSON Lines. docs/recordings.md describes the format.
#pragma once

#include "platform/file.hpp"
#include "recording/recording.hpp"

#include <array>
#include <string>
#include <string_view>

namespace host::recording {

inline constexpr std::string_view format_name = "gamehost-recording";
inline constexpr int format_version = 1;

/// The key that marks each kind of event, in the order of RecordedEvent::Kind.
inline constexpr std::array<std::string_view, 8> event_keys{"command", "name", "leave",  "ticks",
                                                            "undo",    "redo", "assist", "end"};

/// Whether the header's local paths are written.
enum class Purpose { save, share };

/// One line, with its line feed.
std::string to_line(const RecordedEvent& event);

std::string to_lines(const Recording& recording, Purpose purpose = Purpose::share);

/// Reads a recording as it was written, or as an editor saved it. A last line that was cut short
/// is dropped. Throws BadRecording.
Recording parse_recording(std::string_view bytes);

/// These two look at only the start or the end of a file, and know only what to_lines() writes.
/// The id is empty for a file that is no recording.
std::string run_id_in(const platform::File& file);
bool ends_with_end_event(const platform::File& file);

}  // namespace host::recording
