// The system's conversion between character encodings.
#pragma once

#include <string>
#include <string_view>

namespace host::platform {

/// Converts text between encodings with names such as "UTF-8", "UTF-16LE" and "windows-1252". What
/// is not valid in `from` becomes U+FFFD. `to` is UTF-8 or, for valid text, UTF-16LE or UTF-16BE.
/// Throws std::invalid_argument if the system does not know `from`.
std::string convert_text(std::string_view bytes, const std::string& from, const std::string& to);

}  // namespace host::platform
