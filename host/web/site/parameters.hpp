// Numbers in a request's query.
#pragma once

#include "web/http/message.hpp"

#include <gamehost/words.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace host::web {

/// Empty if the query does not have `key`. Throws Refused unless its value is in range.
inline std::optional<std::int64_t> number_in(const Request& request, const std::string& key,
                                             std::int64_t least, std::int64_t most) {
    const std::string text = request.parameter(key);
    const std::optional<std::int64_t> number = gamehost::parse_number(text);
    if (!text.empty() && (!number || *number < least || *number > most)) {
        throw Refused{Status::bad_request, "\"{}\" takes a whole number from {} to {}.", key, least,
                      most};
    }
    return number;
}

}  // namespace host::web
