// Times as they are stored: UTC, in ISO 8601, to the second.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace host {

/// Such as "2026-03-01T14:05:09Z".
std::string timestamp_now();

bool is_timestamp(std::string_view text);

/// The timestamp of "2026-03-01", "2026-03-01 14:05" and the like, which are taken for UTC. Empty
/// for any other spelling, and for a day or a time that does not exist.
std::optional<std::string> parse_timestamp(std::string_view text);

}  // namespace host
