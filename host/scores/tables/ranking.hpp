// Ranks, as the high_scores view defines them, at a cost that does not grow with the table.
// The caller holds a transaction, so that the several queries see one state.
#pragma once

#include "scores/database/connection.hpp"
#include "scores/tables/store.hpp"

#include <cstdint>
#include <vector>

namespace host::scores {

struct Standing {
    std::int64_t rank = 0;
    std::int64_t out_of = 0;
};

/// Where a stored score stands among those of its game and variant.
Standing standing_of(const Database& database, std::int64_t id);

/// See Store::top().
std::vector<Row> top_rows(const Database& database, const Query& query);

}  // namespace host::scores
