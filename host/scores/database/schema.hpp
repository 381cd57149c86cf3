// Opening scores.db: telling it from other files, and bringing it up to date.
#pragma once

#include "core/folders.hpp"
#include "scores/database/connection.hpp"

#include <optional>
#include <string_view>

namespace host::scores {

/// Creates the data folder and the database if they are missing.
Database open_for_writing(const DataFolder& data, const Patience& patience);

/// Creates nothing: if no score was ever stored, it gives an empty database in memory. One that
/// cannot be migrated just now, as in a read-only folder, keeps its older schema, so a reader may
/// count only on what every schema has.
Database open_for_reading(const DataFolder& data);

/// Creates and migrates nothing. Empty if there is no database, or if it lacks `table` as yet.
std::optional<Database> open_if_it_has(const DataFolder& data, std::string_view table);

}  // namespace host::scores
