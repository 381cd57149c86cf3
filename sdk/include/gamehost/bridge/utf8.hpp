// The little that the SDK has to know of UTF-8.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace gamehost::bridge {

inline void append_utf8(std::string& out, char32_t glyph) {
    if (glyph < 0x80) {
        out += static_cast<char>(glyph);
        return;
    }
    const unsigned trailing = 1U + (glyph >= 0x800 ? 1U : 0U) + (glyph >= 0x10000 ? 1U : 0U);
    out += static_cast<char>((0xff80U >> trailing) | (glyph >> (6U * trailing)));
    for (unsigned left = trailing; left > 0; --left) {
        out += static_cast<char>(0x80U | ((glyph >> (6U * (left - 1))) & 0x3fU));
    }
}

/// How many bytes the first character of `text` has. A byte that is not valid UTF-8 is a character
/// by itself, since the host shows each as U+FFFD.
inline std::size_t first_character_size(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size < 2 || size > std::min<std::size_t>(text.size(), 4)) {
        return 1;
    }
    char32_t code = lead & (0x7fU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if (std::countl_one(static_cast<unsigned char>(byte)) != 1) {
            return 1;
        }
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    constexpr std::array<char32_t, 3> least_of_size{0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least_of_size.at(size - 2) && code <= 0x10ffff && !is_surrogate ? size : 1;
}

inline std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        text.remove_prefix(first_character_size(text));
    }
    return count;
}

/// Character number `index` of `text`. Empty if there are too few.
inline std::string_view character_at(std::string_view text, std::size_t index) {
    for (; index > 0 && !text.empty(); --index) {
        text.remove_prefix(first_character_size(text));
    }
    return text.empty() ? text : text.substr(0, first_character_size(text));
}

}  // namespace gamehost::bridge
