// The two layouts of scores.txt, to and from text. Nothing here touches a file.
#pragma once

#include "core/error.hpp"
#include "core/model.hpp"
#include "scores/text/entry.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace host::scores {

/// Text that is not in the game's layout. The message is a clause, for the caller to put in a
/// sentence: `in line 3, the score "ten" is not a whole number`.
class NotUnderstood : public Error {
public:
    using Error::Error;
};

/// Both take any line ending, a byte-order mark, UTF-16, blank lines and stray spaces.
enum class Reading {
    own,      ///< A file that the host is about to change: the layout and nothing else.
    foreign,  ///< A file to import, which may also have headings and other separators.
};

struct ScoreText {
    /// In the best layout, at most one.
    std::vector<Entry> entries{};
    /// The lines that were passed over.
    std::vector<std::string> headings{};
};

/// Throws NotUnderstood.
ScoreText parse_scores(std::string_view bytes, const About& game, Reading reading);

/// UTF-8 with line feeds.
std::string format_scores(std::span<const Entry> entries, const About& game);

/// For messages: "a name, a tab and a score on each line".
std::string describe_layout(const About& game);

}  // namespace host::scores
