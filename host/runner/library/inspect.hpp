// What can be told about a library without loading it. A loader given the wrong file may crash,
// hang, or blame something else.
#pragma once

#include "platform/path.hpp"
#include "runner/library/problem.hpp"

#include <optional>

namespace host::runner {

/// Empty if the file's headers are those of a whole library for this system and processor.
/// `native_program` is any executable that runs here.
std::optional<LibraryProblem> inspect_library(const Path& library, const Path& native_program);

}  // namespace host::runner
