// What child.cpp and parent.cpp agree on.
#pragma once

#include "platform/shared_page.hpp"
#include "platform/windows/win32.hpp"

namespace host::platform::windows {

// The environment variables that tell the child the values of two handles that it inherits.
inline constexpr const char* channel_variable = "GAMEHOST_CHANNEL";
inline constexpr const char* page_variable = "GAMEHOST_PAGE";

inline View<SharedPage> map_shared_page(HANDLE mapping) {
    void* page = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, sizeof(SharedPage));
    if (page == nullptr) {
        fail_to("share memory");
    }
    return View<SharedPage>{static_cast<SharedPage*>(page)};
}

}  // namespace host::platform::windows
