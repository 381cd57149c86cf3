// What can be told about a library without loading it. A loader given the wrong file may crash,
// hang, or blame something else.
#pragma once

#include "platform/path.hpp"

#include <optional>
#include <string>

namespace host::runner {

/// Why this host cannot load the file, and what to do: sentences that follow the file's name.
/// Empty if its headers are those of a whole library for this system and processor.
/// `native_program` is any executable that runs here.
std::optional<std::string> flaw_in(const Path& library, const Path& native_program);

}  // namespace host::runner
