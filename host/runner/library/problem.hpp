// Why a file is no game for this host.
#pragma once

#include <string>

namespace host::runner {

/// Its words are safe to print.
struct LibraryProblem {
    /// A clause that follows the file's name: "is empty".
    std::string cause{};
    /// A sentence. It suits a file that the user named, which they must never be told to remove.
    std::string remedy{};
    /// False for a file of another kind altogether, such as a game's source.
    bool is_library = true;
};

}  // namespace host::runner
