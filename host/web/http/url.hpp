// Taking apart what a request names.
#pragma once

#include "web/http/message.hpp"

#include <string>
#include <string_view>

namespace host::web {

/// Fills in the path and the query of `request`. Throws Refused.
void read_target(std::string_view target, Request& request);

/// Adds the fields of a query, or of a form that was posted, to the query of `request`.
void read_fields(std::string_view fields, Request& request);

/// The path of `request` and its query, as a target again.
std::string target_of(const Request& request);

/// Whether a Host header, with or without a port, names this machine in a way that no stranger's
/// name server can: by a numeric address, as localhost, or by the machine's own name.
bool is_own_host(const std::string& host);

}  // namespace host::web
