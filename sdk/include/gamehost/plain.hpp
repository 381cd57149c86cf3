// A frame as plain text. The host and the test harness both print with this, so they agree.
#pragma once

#include "bridge/utf8.hpp"
#include "frame.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

namespace gamehost {

namespace plain_detail {

/// Adds `text`, after enough spaces to make `width` characters.
inline void append_aligned(std::string& out, std::string_view text, std::size_t width) {
    out.append(width - std::min(width, bridge::count_characters(text)), ' ').append(text);
}

/// A line of a board that has labels: what `text_of` gives for each column, `width` characters
/// wide, with a space between columns.
template <typename TextOf>
std::string in_columns(const Board& board, std::size_t width, const TextOf& text_of) {
    std::string line;
    for (int x = 0; x < board.width(); ++x) {
        append_aligned(line, text_of(x), x == 0 ? width : width + 1);
    }
    return line;
}

inline std::string label_or_glyph(const Board& board, int x, int y) {
    std::string text = board.look(x, y).label;
    if (text.empty()) {
        bridge::append_utf8(text, board.at(x, y).glyph);
    }
    return text;
}

}  // namespace plain_detail

/// The glyphs of row `y`, trailing spaces included.
inline std::string row_text(const Board& board, int y) {
    std::string row;
    for (int x = 0; x < board.width(); ++x) {
        bridge::append_utf8(row, board.at(x, y).glyph);
    }
    return row;
}

inline std::string to_plain(const Board& board) {
    using namespace plain_detail;
    std::size_t margin = 0;
    for (const std::string& label : board.row_labels) {
        margin = std::max(margin, bridge::count_characters(label) + 1);
    }
    std::size_t widest = 0;
    for (const v1_1::Look& look : board.looks()) {
        widest = std::max(widest, bridge::count_characters(look.label));
    }

    std::string out = board.title.empty() ? "" : board.title + '\n';
    if (!board.column_labels.empty()) {
        const auto label_of = [&](int x) {
            return bridge::character_at(board.column_labels, static_cast<std::size_t>(x));
        };
        const std::string labels =
            widest == 0 ? board.column_labels : in_columns(board, widest, label_of);
        out.append(margin, ' ').append(labels).append("\n");
        out.append(margin, ' ').append(bridge::count_characters(labels), '-').append("\n");
    }
    for (int y = 0; y < board.height(); ++y) {
        if (margin > 0) {
            append_aligned(out, board.row_labels.at(static_cast<std::size_t>(y)), margin - 1);
            out += '|';
        }
        const auto text_of = [&](int x) { return label_or_glyph(board, x, y); };
        out += widest == 0 ? row_text(board, y) : in_columns(board, widest, text_of);
        out += '\n';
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
