// The command that a click on a cell sends. The host and the test harness both use this.
#pragma once

#include "board.hpp"
#include "bridge/utf8.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace gamehost::v1_1 {

/// The command of `click`, which is one of the board's two, for the cell that is board.at(x, y).
/// Empty if the board takes no such click.
inline std::string click_command(const Board& board, const Action& click, int x, int y) {
    std::string command;
    std::string_view rest = click.command;
    const auto take = [&](std::string_view name) {
        const bool is_next = rest.starts_with(name);
        rest.remove_prefix(is_next ? name.size() : 0);
        return is_next;
    };
    while (!rest.empty()) {
        if (take("{x}")) {
            command += std::to_string(x + 1);
        } else if (take("{y}")) {
            command += std::to_string(y + 1);
        } else if (take("{column}")) {
            command += bridge::character_at(board.column_labels, static_cast<std::size_t>(x));
        } else if (take("{row}")) {
            command += board.row_labels.at(static_cast<std::size_t>(y));
        } else {
            command += rest.front();
            rest.remove_prefix(1);
        }
    }
    return command;
}

}  // namespace gamehost::v1_1
