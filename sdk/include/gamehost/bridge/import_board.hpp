// Checks a board or an action as a game renders it, and copies it.
#pragma once

#include "../board.hpp"
#include "../gamehost.h"
#include "importer.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace gamehost::bridge {

/// Fills in an `action` that is empty. Its command is kept even where `in` copies no other text.
inline void import_action(Importer& in, const gh_action* pointer, Action& action) {
    const gh_action given = in.sized(pointer, "gh_action");
    in.check_text(given.command, max_line_characters, "an action's command");
    in.check_text(given.label, max_line_characters, "an action's label");
    in.check_text(given.keys, max_line_characters, "an action's list of keys");
    action.hidden = (given.flags & GH_ACTION_HIDDEN) != 0;
    action.quits = (given.flags & GH_ACTION_QUITS) != 0;
    action.refusable = (given.flags & GH_ACTION_REFUSABLE) != 0;
    if (in.copies()) {
        action.command = in.copy_line(given.command);
        action.label = in.copy_line(given.label);
        action.keys = in.copy_line(given.keys);
    } else {
        action.command.append(bytes_of(given.command));
    }
}

/// `pointer` is one of the two clicks of `board`. A board that has no cells takes no click.
inline Action import_click(Importer& in, const gh_action* pointer, const gh_board& board) {
    Action click;
    if (pointer != nullptr && board.width != 0 && board.height != 0) {
        import_action(in, pointer, click);
    }
    const std::string_view pattern = click.command;
    for (auto open = pattern.find('{'); open != std::string_view::npos;
         open = pattern.find('{', open + 1)) {
        const std::string_view rest = pattern.substr(open);
        if (!rest.starts_with("{x}") && !rest.starts_with("{y}") &&
            !(rest.starts_with("{column}") && board.column_labels.size != 0) &&
            !(rest.starts_with("{row}") && board.row_labels != nullptr)) {
            breach("its board's click is ", Importer::quoted(pattern),
                   ", but a click may have only {x}, {y} and, on a board with such labels, "
                   "{column} and {row}");
        }
    }
    return click;
}

inline std::span<const gh_text> row_labels_of(const gh_board& given) {
    return {given.row_labels, given.row_labels != nullptr ? given.height : 0};
}

inline std::uint32_t look_count_of(const gh_board& given) {
    return given.looks != nullptr ? given.width * given.height : 0;
}

/// Checks all of a board but its clicks.
inline void check_board(Importer& in, const gh_board& given) {
    in.admit(given.cells, std::uint64_t{given.width} * given.height, sizeof(gh_cell));
    if (given.width > max_board_side || given.height > max_board_side) {
        breach("its board is ", given.width, " by ", given.height, ", and the limit is ",
               max_board_side, " each way");
    }
    in.check_text(given.title, max_line_characters, "a board's title");
    in.check_text(given.column_labels);
    const std::size_t columns = count_characters(bytes_of(given.column_labels));
    if (columns != 0 && columns != given.width) {
        breach("its board has ", given.width, " columns and ", columns, " column labels");
    }
    in.admit(given.row_labels, row_labels_of(given).size(), sizeof(gh_text));
    for (const gh_text& label : row_labels_of(given)) {
        in.check_text(label, max_name_characters, "a row label");
    }
    in.for_each_sized(given.looks, look_count_of(given), "gh_look", [&](const gh_look& look) {
        if (look.label.size != 0) {
            in.check_text(look.label, max_label_characters, "a cell's label");
        }
    });
}

/// The size and the labels of a board that has been checked, which are all that a click needs.
inline Board blank_copy_of(const gh_board& given, CopyText copy) {
    Board board{static_cast<int>(given.width), static_cast<int>(given.height)};
    board.column_labels = copy(bytes_of(given.column_labels), false);
    for (const gh_text& label : row_labels_of(given)) {
        board.row_labels.push_back(copy(bytes_of(label), false));
    }
    return board;
}

/// Copies all of a board that has been checked, but its clicks.
inline Board copy_board(const Importer& in, const gh_board& given) {
    Board board = blank_copy_of(given, in.copier());
    board.title = in.copy_line(given.title);
    board.grid = (given.flags & GH_BOARD_GRID) != 0;
    const gh_cell* next = given.cells;
    for (Cell& cell : board) {
        gh_cell copy{};
        std::memcpy(&copy, next++, sizeof copy);
        cell = {copy.glyph == 0 ? U' ' : static_cast<char32_t>(copy.glyph),
                known_or_none(copy.role, Role::fog)};
    }
    // The looks have been counted towards the limit already.
    Importer again{"frame", nullptr};
    int index = 0;
    again.for_each_sized(given.looks, look_count_of(given), "gh_look", [&](const gh_look& look) {
        board.look(index % board.width(), index / board.width()) = {
            in.copy_line(look.label), known_or_none(look.ink, v1_1::Color::black),
            known_or_none(look.fill, v1_1::Color::black),
            known_or_none(look.shape, v1_1::Shape::ship_left), (look.flags & GH_LOOK_MARKED) != 0};
        ++index;
    });
    return board;
}

}  // namespace gamehost::bridge
