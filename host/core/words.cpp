#include "core/words.hpp"

#include "core/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <locale>

namespace host {
namespace {

/// Where a line ends, if only the first `fitting` bytes of `text` have room on it.
std::size_t line_end(std::string_view text, std::size_t fitting, LongWords long_words) {
    const std::size_t first_letter = text.substr(0, fitting).find_first_not_of(' ');
    const auto follows_a_letter = [&](std::size_t place) {
        return place != std::string_view::npos && place > first_letter;
    };
    if (const std::size_t space = text.rfind(' ', fitting); follows_a_letter(space)) {
        return space;
    }
    if (long_words == LongWords::keep_whole) {
        return text.find(' ', fitting);
    }
    // So long a word is usually a path, which reads best when it is cut after a separator.
    const std::size_t separator = text.find_last_of("/\\", fitting - 1);
    return follows_a_letter(separator) ? separator + 1 : fitting;
}

}  // namespace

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

std::string as_sentence(std::string clause) {
    if (!clause.empty()) {
        clause.front() = std::toupper(clause.front(), std::locale::classic());
    }
    return clause + '.';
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

std::vector<std::string> wrap_words(std::string_view paragraph, int width, LongWords long_words) {
    std::vector<std::string> lines;
    do {
        const std::size_t fitting =
            std::max(start_within(paragraph, width).size(), first_character(paragraph).size());
        const std::size_t end =
            fitting < paragraph.size() ? line_end(paragraph, fitting, long_words) : fitting;
        lines.emplace_back(paragraph.substr(0, end));
        paragraph.remove_prefix(std::min(paragraph.size(), paragraph.find_first_not_of(' ', end)));
    } while (!paragraph.empty());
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
