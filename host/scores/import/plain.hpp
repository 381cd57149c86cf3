// The lines of a file to import that has no pattern and no columns: a name, and then a score.
#pragma once

#include "scores/text/lines.hpp"

namespace host::scores {

/// Reads such lines, and refuses those in which the name may have swallowed something else.
class PlainReader {
public:
    /// `first` is the file's first score. `header_separator` is that of a header which names just
    /// these two columns, or else a space.
    PlainReader(const Lines& first, char header_separator, bool is_header_wide);

    struct Read {
        ScoreLine line;
        /// Its name has a number that could as well be the score, as in "Bob 1 700".
        bool is_in_doubt = false;
    };

    /// Throws NotUnderstood.
    [[nodiscard]] Read read(const Lines& line) const;

private:
    [[nodiscard]] bool may_have_columns(const ScoreLine& line) const;

    char header_separator_;
    bool is_header_wide_;
    /// Every separator that the file uses, and those of them that it uses, somewhere, with no space
    /// after them and no number before.
    std::string used_;
    std::string used_plainly_;
};

}  // namespace host::scores
