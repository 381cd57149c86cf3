// Paths as text. The host keeps all text in UTF-8, which std::filesystem assumes only on POSIX.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace host {

using Path = std::filesystem::path;

inline Path to_path(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

inline std::string to_text(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// Follows symbolic links to where a file is or, if the last link dangles, would be. Throws
/// std::system_error if they loop. On Windows, a link that leads nowhere is returned as it is.
Path follow_links(Path path);

}  // namespace host
