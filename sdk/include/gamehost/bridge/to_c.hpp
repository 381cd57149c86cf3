// The simplest values, in the C ABI's terms.
#pragma once

#include "../gamehost.h"

#include <cstdint>
#include <string_view>

namespace gamehost::bridge {

inline gh_text to_c(std::string_view text) {
    return {text.data(), text.size()};
}

template <typename Value>
constexpr std::uint32_t u32(Value value) {
    return static_cast<std::uint32_t>(value);
}

}  // namespace gamehost::bridge
