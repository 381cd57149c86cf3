// A frame as plain text. The host and the test harness both print with this, so they agree.
#pragma once

#include "frame.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

namespace gamehost {

namespace plain_detail {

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

}  // namespace plain_detail

/// The glyphs of row `y`, trailing spaces included.
inline std::string row_text(const Board& board, int y) {
    std::string row;
    for (int x = 0; x < board.width(); ++x) {
        plain_detail::append_utf8(row, board.at(x, y).glyph);
    }
    return row;
}

inline std::string to_plain(const Board& board) {
    std::size_t margin = 0;
    for (const std::string& label : board.row_labels) {
        margin = std::max(margin, plain_detail::count_characters(label) + 1);
    }
    std::string out;
    if (!board.column_labels.empty()) {
        out.append(margin, ' ').append(board.column_labels).append("\n");
        out.append(margin, ' ').append(static_cast<std::size_t>(board.width()), '-').append("\n");
    }
    for (int y = 0; y < board.height(); ++y) {
        if (margin > 0) {
            const std::string& label = board.row_labels.at(static_cast<std::size_t>(y));
            out.append(margin - 1 - plain_detail::count_characters(label), ' ');
            out.append(label).append("|");
        }
        out.append(row_text(board, y)).append("\n");
    }
    return out;
}

inline std::string to_plain(const Text& text) {
    return text.lines.ends_with('\n') ? text.lines : text.lines + '\n';
}

inline std::string to_plain(const Status& status) {
    std::string out;
    for (const Stat& stat : status) {
        out.append(out.empty() ? "" : "   ").append(stat.name).append(": ").append(stat.shown());
    }
    return out + '\n';
}

inline std::string to_plain(const Prompt& prompt) {
    return prompt.text;
}

inline std::string to_plain(const Block& block) {
    return std::visit([](const auto& content) { return to_plain(content); }, block.content);
}

/// Whether a block is part of the story, or a hint or an error, which plain keeps apart from it.
inline TextKind kind_of(const Block& block) {
    const auto* text = std::get_if<Text>(&block.content);
    return text != nullptr ? text->kind : TextKind::narration;
}

/// What the plain front end prints for a frame: on standard output or, given another `kind`, as
/// hints or errors.
inline std::string to_plain(const Frame& frame, TextKind kind = TextKind::narration) {
    std::string out;
    for (const Block& block : frame.blocks) {
        if (block.is_for(Audience::plain) && kind_of(block) == kind) {
            out += to_plain(block);
        }
    }
    return out;
}

}  // namespace gamehost
