// The two layouts of scores.txt, to and from text. Nothing here touches a file.
#pragma once

#include "core/error.hpp"
#include "core/model.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace host::scores {

/// A score, cut down to what a scores.txt holds of it.
struct Entry {
    std::int64_t score = 0;
    /// In the log layout only.
    std::string player{};
    /// In the best layout only: a value for each of the game's best_details.
    std::vector<std::int64_t> details{};

    bool operator==(const Entry&) const = default;
};

/// A missing detail is 0. A name that could not be read back, which takes an edit of the database,
/// is shortened and has "?" for what a name may not hold.
Entry make_entry(const About& game, std::string_view player, std::int64_t score,
                 const std::vector<Detail>& details);

/// Whether `entry` is strictly better than `other`.
bool beats(const About& game, const Entry& entry, const Entry& other);

/// The entries that the game's layout shows: all of them, or the first of the best.
std::span<const Entry> in_layout(std::span<const Entry> entries, const About& game);

/// Those of `wanted`, in their order, that `held` lacks. Repeats count: where three equal entries
/// are wanted and one is held, two are lacking.
std::vector<Entry> lacking(std::span<const Entry> wanted, std::span<const Entry> held);

/// Text that is not in the game's layout. The message is a clause, for the caller to put in a
/// sentence: `in line 3, the score "ten" is not a whole number`.
class NotUnderstood : public Error {
public:
    using Error::Error;
};

/// Takes any line ending, a byte-order mark, UTF-16, blank lines and stray spaces, and otherwise
/// only the layout. Throws NotUnderstood.
std::vector<Entry> parse_scores(std::string_view bytes, const About& game);

/// UTF-8 with line feeds.
std::string format_scores(std::span<const Entry> entries, const About& game);

/// For messages: "a name, a tab and a score on each line".
std::string describe_layout(const About& game);

}  // namespace host::scores
