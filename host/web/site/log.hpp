// The server's log, which is its standard error.
#pragma once

#include <string_view>

namespace host::web {

/// Writes one line, made safe for a terminal. A log that cannot be written is no error.
void log_line(std::string_view message);

}  // namespace host::web
