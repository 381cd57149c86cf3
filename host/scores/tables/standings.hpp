// Each player's best score, as the standings view has it.
#pragma once

#include "scores/tables/store.hpp"

#include <string>
#include <vector>

namespace host::scores {

/// Adds the standings of one variant to `rows`. It does not use the view, since a query may leave
/// scores out before they are ranked, and a database that cannot be migrated has no such view.
void add_standings(const Database& database, const Query& query, const std::string& variant,
                   std::vector<Row>& rows);

}  // namespace host::scores
