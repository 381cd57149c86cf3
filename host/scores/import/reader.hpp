// Reading the text of a file to import: by a pattern, by the columns that its header names, or else
// as a name and a score on each line. What could be misread is refused.
#pragma once

#include "core/error.hpp"
#include "scores/row.hpp"

#include <functional>
#include <optional>

namespace host::scores {

/// What a person should know of how a file was read.
struct ImportNote {
    std::string text{};
    Advice advice{};
};

struct Reading {
    /// What was passed over, and the first case of each kind of doubt.
    std::vector<ImportNote> notes{};
    /// Whether the file says this of its scores.
    bool has_names = false;
    bool has_variants = false;
};

/// Whether text can be imported as a variant or an outcome.
bool is_label(std::string_view text);

/// Visits each score in `text`, which decode_scores() gave, as a row with only what the file says.
/// Throws NotUnderstood, which may be after some visits, or UsageError for a bad pattern.
Reading read_import(std::string_view text, const About& game,
                    const std::optional<std::string>& pattern,
                    const std::function<void(Row&)>& visit);

}  // namespace host::scores
