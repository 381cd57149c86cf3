// Opening scores.db: telling it from other files, and bringing it up to date.
#pragma once

#include "core/folders.hpp"
#include "scores/database/connection.hpp"

#include <optional>

namespace host::scores {

/// Creates the data folder and the database if they are missing.
Database open_for_writing(const DataFolder& data, Patience patience);

/// Creates nothing. Empty if no score was ever stored.
std::optional<Database> open_existing(const DataFolder& data);

}  // namespace host::scores
