// Making the data folder's scores.txt files follow a change to many scores at once.
#pragma once

#include "scores/row.hpp"
#include "scores/text/text_file.hpp"

#include <functional>
#include <span>
#include <vector>

namespace host::scores {

/// Calls `update` with each game's own file, and returns those for which it failed.
std::vector<TextUpdate> update_text_files(const Database& database, const DataFolder& data,
                                          const std::function<void(const TextFile&)>& update);

/// Brings the pending scores to a file of either layout. No transaction may be open.
void write_pending(const TextFile& file);

// The caller of these two has called write_pending(), and then begun a write transaction, which
// keeps other hosts from adding to the file. It commits afterwards, so whatever a kill cuts short
// is still there to be done again.

/// Replaces the file in one step, if `edit` changes its entries.
void rewrite(const TextFile& file, const std::function<void(std::vector<Entry>&)>& edit);

/// Takes out those of `deleted` that are the file's game's, and that the database no longer has. In
/// the best layout, the best of the stored scores takes their place.
void take_out(const TextFile& file, std::span<const Row> deleted);

}  // namespace host::scores
