// The spelling of game ids, option keys and detail names, which end up in file names and queries.
#pragma once

#include <gamehost/bridge/contract.hpp>

namespace host {

using gamehost::bridge::identifier_rule;
using gamehost::bridge::is_identifier;

}  // namespace host
