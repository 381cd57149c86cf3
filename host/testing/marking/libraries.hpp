// The libraries that are to be marked.
#pragma once

#include "catalog/catalog.hpp"

#include <string>
#include <vector>

namespace host::testing {

struct NamedLibrary {
    /// The id that was given, or else the path as it was given or found.
    std::string name{};
    Path file{};
};

struct FoundLibraries {
    /// In the order that they were given, and a folder's in order of name.
    std::vector<NamedLibrary> libraries{};
    /// The other files of a folder, outermost first. A folder with no library stands for all that
    /// is in it. So a student who has no library comes before the sources of those who have.
    std::vector<Path> passed_over{};
};

/// Each of `games` is an id, a library, or a folder, which is searched with the folders in it.
/// Throws UsageError for one that does not exist, or a folder with no library.
FoundLibraries find_libraries(const std::vector<std::string>& games, catalog::Catalog& catalog);

}  // namespace host::testing
