// The files of the pages.
#pragma once

#include "platform/path.hpp"
#include "web/http/message.hpp"

#include <map>
#include <string>

namespace host::web {

/// They are all read at the start, so no request ever leads to a file.
class Pages {
public:
    /// Throws Error.
    explicit Pages(const Path& folder);

    /// GET /assets/...
    [[nodiscard]] Response asset(const Request& request) const;

    /// The one page whose scripts show every other.
    [[nodiscard]] Response index(Status status) const;

    /// The page that asks for the code. `message` is one of the server's own sentences.
    [[nodiscard]] Response code_page(Status status, const std::string& message) const;

private:
    std::map<std::string, Response> files_;
};

}  // namespace host::web
