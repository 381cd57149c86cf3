#include "platform/path.hpp"

#include "platform/windows/win32.hpp"

namespace host {

Path follow_links(Path path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
        path = platform::windows::resolve_links(path);
    }
    return path;
}

}  // namespace host
