// What can be told about a library without loading it. A loader given the wrong file may crash,
// hang, or blame something else.
#pragma once

#include "platform/path.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace host::runner {

/// The remedy for a file that is no library at all, such as a game's source. Like every remedy
/// here, it suits a file that the user named, which they must never be told to remove.
inline constexpr std::string_view build_remedy =
    "Build the game, and give the path of its library.";

/// Why this host cannot load the file, and what to do: sentences that follow the file's name.
/// Empty if its headers are those of a whole library for this system and processor.
/// `native_program` is any executable that runs here.
std::optional<std::string> flaw_in(const Path& library, const Path& native_program);

}  // namespace host::runner
