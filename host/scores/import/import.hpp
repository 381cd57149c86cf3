// Bringing the scores of a text file into the database.
#pragma once

#include "core/folders.hpp"
#include "core/model.hpp"
#include "scores/text_update.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace host::scores {

/// What a score file does not say of its scores.
struct ImportLabels {
    /// For the best layout, which has no names.
    std::string player{};
    std::string variant{};
};

struct Imported {
    std::size_t added = 0;
    std::size_t already_stored = 0;
    /// The lines that were passed over, as they are in the file.
    std::vector<std::string> headings{};
    /// What became of the game's own scores.txt.
    TextUpdate text{};
};

/// Stores those scores of `file` that the database lacks, and lets the game's scores.txt follow.
/// Throws Error, having stored nothing, if any line is not understood.
Imported import_scores(const DataFolder& data, const About& game, const Path& file,
                       const ImportLabels& labels);

}  // namespace host::scores
