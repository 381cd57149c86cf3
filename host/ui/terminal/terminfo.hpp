// What the system's database says of the terminal, read through ncurses.
#pragma once

#include "ui/visual/geometry.hpp"

#include <string>

namespace host::ui::terminal {

/// A sequence that has places for numbers, which count from 0.
struct NumberedSequence {
    std::string pattern{};

    /// Empty if the terminal lacks the sequence.
    [[nodiscard]] std::string with(int first, int second = 0) const;
};

/// A sequence is empty if the terminal lacks it. None has padding, so each can be sent as it is.
struct Terminfo {
    /// For a terminal that does not tell its size.
    visual::Size size{};
    int colours = 0;
    /// It follows ECMA-48, and so ignores a request that it does not know. Few entries say which of
    /// the newer requests it does know.
    bool is_ansi = false;
    /// Writing in its bottom right corner would scroll the screen.
    bool scrolls_at_corner = false;
    /// The cursor may be moved while text is emphasised.
    bool moves_in_emphasis = true;

    std::string enter_screen{};
    std::string leave_screen{};
    std::string clear{};
    std::string clear_rest_of_row{};
    /// Pushes the rest of the row one place to the right, and leaves the cursor where it is.
    std::string insert_blank{};
    std::string cursor_off{};
    std::string cursor_on{};

    /// Ends all emphasis and colour.
    std::string plain{};
    std::string bold{};
    std::string dim{};
    std::string reversed{};
    NumberedSequence ink{};
    NumberedSequence fill{};

    /// Takes a row and a column.
    NumberedSequence move_to{};

    /// The two ways to move the cursor in one direction.
    struct Direction {
        std::string by_one{};
        NumberedSequence by_many{};
    };
    Direction left{};
    Direction right{};
    Direction up{};
    Direction down{};
};

/// The entry for TERM. It is read once, and nothing is sent. Throws Error if there is none.
const Terminfo& terminfo();

}  // namespace host::ui::terminal
