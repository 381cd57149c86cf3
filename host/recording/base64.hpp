// Bytes as text, for the files that a recording holds.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace host::recording {

std::string to_base64(std::string_view bytes);

/// Empty unless `text` is exactly what to_base64() gives for some bytes.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace host::recording
