// Writing a game's scores.txt anew from the database.
#pragma once

#include "core/folders.hpp"
#include "core/model.hpp"

#include <cstddef>
#include <string>

namespace host::scores {

/// Every score in the order that they were stored or, in the best layout, the best of any variant.
std::string export_text(const DataFolder& data, const About& game);

/// Puts that text at `path` in one step, and returns how many scores it holds. Throws Error rather
/// than replace anything but a score file in the game's layout whose scores are all stored.
std::size_t export_to_file(const DataFolder& data, const About& game, const Path& path);

}  // namespace host::scores
