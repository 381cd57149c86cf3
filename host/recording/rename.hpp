// Changing a player's name in a recording.
#pragma once

#include "recording/recording.hpp"

#include <string>

namespace host::recording {

/// `recording` with `new_name` wherever it has `name`: in its header, and in each answer to a
/// question for a name, be it one that was undone. Commands are left as they are.
Recording renamed(const Recording& recording, const std::string& name, const std::string& new_name);

/// Whether renamed() would change anything.
bool has_name(const Recording& recording, const std::string& name);

/// Whether two recordings are of one playing, under whichever names.
bool is_same_run(const Recording& one, const Recording& other);

}  // namespace host::recording
