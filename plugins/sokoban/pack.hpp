// Reads the XSB and SOK files in which people publish Sokoban levels.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sokoban {

/// A level as a pack draws it.
struct Drawing {
    std::string title{};
    /// Of one length, with a space for floor, however the file spelled them.
    std::vector<std::string> rows{};
    /// Empty, or a clause that says why the rows could not be read.
    std::string problem{};
};

/// The levels of a pack, in order. Throws BadSetup if there are none, or more than the limits.
std::vector<Drawing> read_pack(std::string_view bytes);

}  // namespace sokoban
