// What a DLL needs of other DLLs. The loader says only that something is missing, and not what.
#pragma once

#include "platform/windows/win32.hpp"

namespace host::platform::windows {

/// Where a game's DLLs are looked for: beside the runner and in the system's folder, and never in
/// the working directory or on PATH.
inline constexpr DWORD library_search = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;

/// Loads the DLLs that `library` imports, and throws LoadError for the first one that is missing or
/// lacks a function. A file that cannot be read as a DLL is left for the loader to refuse.
void load_imports(const Path& library);

}  // namespace host::platform::windows
