// The flags that name a contest or a time.
#pragma once

#include "cli/command.hpp"
#include "core/timestamp.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace host::cli {

/// The contest that --contest or --daily names. Empty if neither was given.
std::string read_contest(const Arguments& arguments);

/// The value of `flag` as a timestamp.
std::optional<std::string> read_time(const Arguments& arguments, std::string_view flag,
                                     DateMeans date);

}  // namespace host::cli
