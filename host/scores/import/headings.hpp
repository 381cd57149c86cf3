// What stands above the scores in a file to import: titles, rules and the names of columns.
#pragma once

#include "scores/import/pattern.hpp"
#include "scores/text/lines.hpp"

namespace host::scores {

/// The field that a column with this title holds, such as "name" for "Player". Empty if none.
std::string column_key(std::string_view title);

/// Whether a word says that a score follows, as in "Ann scored 12".
bool is_score_word(std::string_view word);

/// Whether a word only leads the eye, as "->" and "....." do.
bool is_filler(std::string_view word);

/// Whether a line is only a rule, such as "-----".
bool is_rule(std::string_view line);

/// Whether text has words such as "High scores" or "Top 10".
bool has_title_words(std::string_view text);

/// Whether the line is a rule, a header or a title. Only the first line can be a title that is not
/// followed by a header.
bool is_heading(const Lines& line, bool is_first);

/// Whether a line has three columns or more and no number, as a header in any language does.
bool is_row_of_titles(std::string_view line);

/// Whether a heading names more columns than a name and a score.
bool is_wide_header(std::string_view line);

/// The columns that a header names.
struct Columns {
    char separator = ',';
    /// Empty for a column that is passed over.
    std::vector<std::string> keys{};

    /// Empty unless `line` names a column of scores, and one of names or of the game's details.
    static std::optional<Columns> named_by(std::string_view line, const About& game);

    /// Throws NotUnderstood if the line does not have these columns.
    [[nodiscard]] Fields read(const Lines& line) const;
};

}  // namespace host::scores
