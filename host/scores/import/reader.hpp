// Reading a file to import, which may have headings and other separators than a scores.txt.
#pragma once

#include "scores/text/format.hpp"

namespace host::scores {

struct ScoreText {
    /// In the best layout, at most one.
    std::vector<Entry> entries{};
    /// The lines that were passed over.
    std::vector<std::string> headings{};
};

/// Throws NotUnderstood.
ScoreText read_import(std::string_view bytes, const About& game);

}  // namespace host::scores
