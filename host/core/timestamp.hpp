// Times as they are stored: UTC, in ISO 8601, to the second.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace host {

/// Such as "2026-03-01T14:05:09Z".
std::string timestamp_now();

struct PreciseTime {
    std::string timestamp;
    /// Within that second.
    std::int64_t milliseconds = 0;
};

PreciseTime precise_time_now();

bool is_timestamp(std::string_view text);

/// The timestamp of "2026-03-01", "2026-03-01 14:05" and the like, which are taken for UTC. Empty
/// for any other spelling, and for a day or a time that does not exist.
std::optional<std::string> parse_timestamp(std::string_view text);

/// Which second a date stands for when it has no time.
enum class DateMeans { its_start, its_end };

/// The same, for a time that may end in "UTC" or in an offset such as "+01:00".
std::optional<std::string> parse_time(std::string_view text, DateMeans date);

/// "2026-03-01 17:00 UTC", with the seconds if there are any.
std::string describe_time(std::string_view timestamp);

/// The same in this machine's zone, with no name for it. Empty if that reads as UTC does. Only one
/// thread may call this.
std::string describe_local_time(std::string_view timestamp);

}  // namespace host
