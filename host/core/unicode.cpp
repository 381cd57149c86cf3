#include "core/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <new>

namespace host {
namespace {

struct Decoded {
    char32_t character;
    std::size_t length;
    bool is_valid;
};

Decoded decode_first(std::string_view text) {
    if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
        return {byte, 1, true};
    }
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    if (length <= 0) {
        return {replacement_character, 1, false};
    }
    return {static_cast<char32_t>(character), static_cast<std::size_t>(length), true};
}

/// Copies the characters that `keeps` accepts, and puts U+FFFD for the rest.
template <typename Predicate>
std::string keep_only(std::string_view text, Predicate keeps) {
    const auto is_kept_ascii = [&](char byte) {
        const auto code = static_cast<unsigned char>(byte);
        return code < 0x80 && keeps(code);
    };
    if (std::ranges::all_of(text, is_kept_ascii)) {
        return std::string{text};
    }
    std::string kept;
    while (!text.empty()) {
        const Decoded first = decode_first(text);
        kept += first.is_valid && keeps(first.character) ? text.substr(0, first.length) : "\uFFFD";
        text.remove_prefix(first.length);
    }
    return kept;
}

const utf8proc_property_t& properties_of(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

/// `text` must be valid UTF-8.
std::string mapped(const std::string& text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &result, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{result, std::free};
    if (length < 0) {
        throw std::bad_alloc{};
    }
    return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(length)};
}

/// How many bytes at the start of `text` are each a whole character, one column wide.
std::size_t ascii_characters(std::string_view text) {
    std::size_t count = 0;
    while (count < text.size() && (text[count] & 0x80) == 0) {
        ++count;
    }
    // What follows the last may be its mark.
    return count == text.size() || count == 0 ? count : count - 1;
}

/// The columns of what first_character() found.
int character_width(std::string_view character) {
    if (character.size() == 1) {
        return 1;
    }
    if (const Decoded first = decode_first(character); first.length == character.size()) {
        return display_width(first.character);
    }
    const std::u32string parts = to_code_points(character);
    int width = 0;
    for (const char32_t part : parts) {
        width += display_width(part);
    }
    if (width > 0 && parts.find(emoji_selector) != std::u32string::npos) {
        return 2;
    }
    const bool is_emoji =
        properties_of(parts.front()).boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
    return is_emoji ? std::min(width, 2) : width;
}

std::string padding(std::string_view text, int width) {
    std::string spaces(static_cast<std::size_t>(std::max(0, width - display_width(text))), ' ');
    return spaces;
}

}  // namespace

std::u32string to_code_points(std::string_view text) {
    std::u32string code_points;
    // A single character, which is what most calls have, needs no memory of its own.
    code_points.reserve(text.size() > 4 ? text.size() : 0);
    while (!text.empty()) {
        const Decoded first = decode_first(text);
        code_points += first.character;
        text.remove_prefix(first.length);
    }
    return code_points;
}

std::string to_utf8(std::u32string_view code_points) {
    std::string text;
    text.reserve(code_points.size());
    for (const char32_t character : code_points) {
        if (character < 0x80) {
            text += static_cast<char>(character);
            continue;
        }
        const auto code = static_cast<utf8proc_int32_t>(character);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const utf8proc_ssize_t length = utf8proc_encode_char(
            utf8proc_codepoint_valid(code) ? code : utf8proc_int32_t{replacement_character},
            bytes.data());
        std::copy_n(bytes.begin(), length, std::back_inserter(text));
    }
    return text;
}

bool is_valid_utf8(std::string_view text) {
    return repair_utf8(text) == text;
}

std::string repair_utf8(std::string_view text) {
    return keep_only(text, [](char32_t /*character*/) { return true; });
}

bool is_control(char32_t character) {
    const auto is_within = [=](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    return character < 0x20 || is_within(0x7f, 0x9f) || is_within(0x2028, 0x202e) ||
           is_within(0x2066, 0x2069) || is_within(0xd800, 0xdfff) || character > 0x10ffff;
}

std::string safe_line(std::string_view text) {
    return keep_only(text, [](char32_t character) { return !is_control(character); });
}

std::string safe_prose(std::string_view text) {
    return keep_only(text, [](char32_t character) {
        return character == U'\n' || character == U'\t' || !is_control(character);
    });
}

std::string abridged(std::string_view text, std::size_t most_characters) {
    const std::u32string shown = to_code_points(text.substr(0, 4 * (most_characters + 1)));
    return to_utf8(shown.substr(0, most_characters)) +
           (shown.size() > most_characters ? "..." : "");
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_characters = 70;
    std::string shown = abridged(text, most_characters);
    for (auto tab = shown.find('\t'); tab != std::string::npos; tab = shown.find('\t', tab)) {
        shown.replace(tab, 1, "\\t");
    }
    return '"' + safe_line(shown) + '"';
}

std::string fold_case(std::string_view text) {
    // Marks are put in order first, since folding turns one of them, U+0345, into a letter.
    return mapped(mapped(repair_utf8(text), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT),
                  UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string_view first_character(std::string_view text) {
    if (text.size() < 2 || ((text[0] | text[1]) & 0x80) == 0) {
        return text.substr(0, 1);
    }
    Decoded last = decode_first(text);
    std::size_t length = last.length;
    utf8proc_int32_t state = 0;
    for (std::size_t count = 1; count < longest_character && length < text.size(); ++count) {
        const Decoded next = decode_first(text.substr(length));
        if ((is_simple(last.character) && is_simple(next.character)) ||
            utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(last.character),
                                             static_cast<utf8proc_int32_t>(next.character),
                                             &state)) {
            break;
        }
        length += next.length;
        last = next;
    }
    return text.substr(0, length);
}

int display_width(char32_t character) {
    if (is_simple(character) || is_control(character)) {
        return 1;
    }
    // utf8proc differs from terminals twice. They give a spacing mark a column of its own, and they
    // draw the vowel and the last consonant of a Korean syllable in the columns of its first.
    const utf8proc_property_t& properties = properties_of(character);
    if (properties.boundclass == UTF8PROC_BOUNDCLASS_V ||
        properties.boundclass == UTF8PROC_BOUNDCLASS_T) {
        return 0;
    }
    const auto width = static_cast<int>(properties.charwidth);
    return properties.category == UTF8PROC_CATEGORY_MC ? std::max(width, 1) : width;
}

int display_width(std::string_view text) {
    const std::size_t ascii = ascii_characters(text);
    int width = static_cast<int>(ascii);
    for (text.remove_prefix(ascii); !text.empty();) {
        const std::string_view character = first_character(text);
        width += character_width(character);
        text.remove_prefix(character.size());
    }
    return width;
}

std::string_view start_within(std::string_view text, int width) {
    const auto room = static_cast<std::size_t>(std::max(0, width));
    std::size_t length = std::min(room, ascii_characters(text.substr(0, room + 1)));
    width -= static_cast<int>(length);
    while (length < text.size()) {
        const std::string_view next = first_character(text.substr(length));
        if ((width -= character_width(next)) < 0) {
            break;
        }
        length += next.size();
    }
    return text.substr(0, length);
}

std::string pad_right(std::string_view text, int width) {
    return std::string{text} + padding(text, width);
}

std::string pad_left(std::string_view text, int width) {
    return padding(text, width).append(text);
}

}  // namespace host
