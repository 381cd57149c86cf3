// What the server is told as it starts.
#pragma once

#include "core/folders.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace host::web {

struct ServerSettings {
    Installation installation{};
    DataFolder data{};
    std::vector<Path> plugin_folders{};
    std::string address{};
    std::uint16_t port = 0;
    /// If this is not empty, nothing is served without it.
    std::string code{};
    /// The public URL behind a proxy, such as https://games.example.org. It may be empty.
    std::string origin{};
};

}  // namespace host::web
