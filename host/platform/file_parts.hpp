// What each system supplies to whole_file.cpp, beside File.
#pragma once

#include "platform/path.hpp"

namespace host::platform {

/// Does as much of it as the file system and this user's rights allow.
void copy_permissions(const Path& from, const Path& to);

/// Renames a file in one step, even over one that exists. Throws std::system_error.
void rename_over(const Path& from, const Path& to);

}  // namespace host::platform
