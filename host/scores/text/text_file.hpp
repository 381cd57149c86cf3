// Changing a scores.txt while other hosts, which may be killed at any moment, do the same.
#pragma once

#include "core/folders.hpp"
#include "platform/file.hpp"
#include "scores/database/connection.hpp"
#include "scores/text/format.hpp"
#include "scores/text_update.hpp"

#include <functional>
#include <map>

namespace host::scores {

/// A game's scores.txt, and the stored scores that are pending, which have yet to reach it.
/// Whatever reads a file that is not in the game's layout throws NotUnderstood, and leaves it.
struct TextFile {
    const Database& database;
    const DataFolder& data;
    const About& game;
    Path path;
    /// How the database names the file. The game's own file is named from the data folder, so that
    /// its pending scores still find it after the folder is moved.
    std::string key = make_key();

    [[nodiscard]] std::string make_key() const;

    /// Makes the scores from `first_id` on, which the caller has just added, pending.
    void add_pending(std::int64_t first_id) const;

    /// By id.
    [[nodiscard]] std::map<std::int64_t, Entry> pending() const;

    /// Notes that the pending scores up to `last_id` have reached the file.
    void settle(std::int64_t last_id) const;

    /// A missing file has no entries.
    [[nodiscard]] std::vector<Entry> read() const;

    /// The best layout: puts `entry` in the file if it beats what is there, and says whether it
    /// did.
    [[nodiscard]] bool offer(const Entry& entry) const;

    /// Offers the best of the pending scores, and returns its id if it went in.
    [[nodiscard]] std::optional<std::int64_t> offer_pending() const;

    /// Runs `change`, which is false if the file holds a better score, and reports what came of it.
    [[nodiscard]] TextUpdate try_update(const std::function<bool()>& change) const;
};

/// The log layout: appends the pending scores, and then those of `wanted` that the file lacks.
void append_to_log(const TextFile& log, std::span<const Entry> wanted = {});

/// Every score of a game, in the order that they were stored.
std::vector<Entry> stored_entries(const Database& database, const About& game);

/// One spelling of a file's path, however it was reached. The file need not exist.
Path resolved(const Path& path);

/// Opens a file and locks it, creating it and its folder if need be.
platform::File open_locked(const Path& file, const Patience& patience);

}  // namespace host::scores
