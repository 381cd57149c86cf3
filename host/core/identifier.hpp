// The spelling of game ids, option keys and detail names, which end up in file names and queries.
#pragma once

#include <cstddef>
#include <string_view>

namespace host {

inline constexpr std::size_t max_identifier_length = 32;

/// For messages: what is_identifier() asks.
inline constexpr std::string_view identifier_rule = "1 to 32 of a-z, 0-9, _ and -";

constexpr bool is_identifier(std::string_view text) {
    return !text.empty() && text.size() <= max_identifier_length &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") ==
               std::string_view::npos;
}

}  // namespace host
