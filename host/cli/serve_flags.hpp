// The values of `serve`'s flags. Each function throws UsageError for one that it cannot take.
#pragma once

#include "platform/serving.hpp"

#include <cstdint>
#include <string>

namespace host::cli {

struct Endpoint {
    platform::IpAddress address{"127.0.0.1", true};
    /// 0 takes any port that is free.
    std::uint16_t port = 8080;
};

/// The value of --listen. A part that is left out keeps its default, so nothing is opened to the
/// network unless an address says so.
Endpoint parse_endpoint(const std::string& text);

struct PublicUrl {
    /// Exactly as a browser sends it in the header Origin.
    std::string origin;
    /// Whatever followed that, unless it was only a slash.
    std::string rest;
};

/// The value of --origin.
PublicUrl parse_public_url(const std::string& text);

/// The value of --code, which players must be able to type.
void check_code(const std::string& code);

}  // namespace host::cli
