// Times as they are stored: UTC, in ISO 8601, to the second.
#pragma once

#include <string>
#include <string_view>

namespace host {

/// Such as "2026-03-01T14:05:09Z".
std::string timestamp_now();

bool is_timestamp(std::string_view text);

}  // namespace host
