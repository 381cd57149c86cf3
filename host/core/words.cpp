#include "core/words.hpp"

#include "core/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace host {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        parts.emplace_back(part);
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) {
        joined.append(&part == parts.data() ? "" : separator).append(part);
    }
    return joined;
}

std::string join_with_or(const std::vector<std::string>& words) {
    if (words.size() < 2) {
        return join(words, "");
    }
    return join({words.begin(), words.end() - 1}, ", ") + " or " + words.back();
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<std::string> wrap_words(std::string_view paragraph, int width) {
    std::vector<std::string> lines{""};
    int used = -1;
    for (const std::string& word : split(paragraph, ' ')) {
        const int needed = display_width(word);
        if (used > 0 && used + 1 + needed > width) {
            lines.emplace_back();
            used = -1;
        }
        lines.back().append(used < 0 ? "" : " ").append(word);
        used += 1 + needed;
    }
    return lines;
}

std::string shell_word(std::string_view word) {
    // Double quotes mean the same to sh, cmd and PowerShell, until one of these appears.
    if (word.find_first_of("\"$`!") != std::string_view::npos || word.ends_with('\\')) {
        return '\'' + join(split(std::string{word} + '\'', '\''), "'\\''") + '\'';
    }
    const bool is_bare = word.find_first_of(" \t'&|;<>()*?[]{}#~^%\\") == std::string_view::npos;
    return is_bare && !word.empty() ? std::string{word} : fmt::format("\"{}\"", word);
}

}  // namespace host
