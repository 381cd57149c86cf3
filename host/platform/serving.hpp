// What it takes to start the server. Windows has no sandbox for one, so there both functions throw.
#pragma once

#include "platform/path.hpp"

#include <optional>
#include <string>

namespace host::platform {

struct IpAddress {
    /// In its shortest spelling, and with no brackets.
    std::string text;
    /// Whether only this machine can reach it.
    bool is_loopback = false;
};

/// An address of IPv4 or IPv6. Empty for anything else, since no name is looked up.
std::optional<IpAddress> parse_ip_address(const std::string& text);

/// Runs `program` in place of this process, with its id, streams and environment, so that signals
/// and a service manager reach the program itself. Throws std::system_error.
[[noreturn]] void replace_process(const Path& program, const std::string& argument);

}  // namespace host::platform
