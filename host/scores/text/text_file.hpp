// Changing a scores.txt while other hosts, which may be killed at any moment, do the same.
//
// These throw NotUnderstood for a file that is not in the game's layout, and leave it as it is.
#pragma once

#include "core/model.hpp"
#include "platform/file.hpp"
#include "scores/database/connection.hpp"
#include "scores/keep.hpp"
#include "scores/text/entry.hpp"

#include <functional>
#include <optional>
#include <span>

namespace host::scores {

/// The log layout: appends the lines that the `unlogged` table says are due to this file.
void log_due(const Database& database, const About& game, const Path& file);

/// The log layout: appends those of `entries` that the file lacks.
void log_lacking(const Database& database, const About& game, const Path& file,
                 std::span<const Entry> entries);

/// Notes, in the caller's transaction, that `file` was rewritten with all of the game's scores.
void mark_all_logged(const Database& database, const About& game, const Path& file);

/// The best layout: puts `entry` in the file if it beats what is there, and says whether it did.
bool offer_best(const About& game, const Path& file, const Entry& entry, Patience patience);

/// The best layout: offers the scores that are due to this file. Returns the id of the last that
/// went in, if any did.
std::optional<std::int64_t> offer_due(const Database& database, const About& game,
                                      const Path& file);

/// How the database names a file: resolved() if that can be done, and else the path as it is.
std::string key_of(const Path& file);

/// One spelling of a file's path, however it was reached. The file need not exist.
Path resolved(const Path& path);

/// The entries in one of the host's own files. A missing file has none.
std::vector<Entry> read_entries(const About& game, const Path& file);

/// Opens a file and locks it, creating it and its folder if need be.
platform::File open_locked(const Path& file, Patience patience);

struct TextUpdate {
    Receipt::TextFile state = Receipt::TextFile::updated;
    /// As in a Receipt.
    std::string problem{};
};

/// Runs `change`, which is false if the file holds a better score, and puts its failure in words.
TextUpdate try_update(const About& game, const Path& file, const std::function<bool()>& change);

}  // namespace host::scores
