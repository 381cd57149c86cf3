// How a fuzz target checks a promise.
#pragma once

#include "core/unicode.hpp"

#include <cstdlib>
#include <string_view>

namespace test {

/// libFuzzer keeps the input that leads to an abort.
inline void insist_on(bool promise) {
    if (!promise) {
        std::abort();
    }
}

inline void insist_on_safe_text(std::string_view text) {
    insist_on(host::safe_prose(text) == text);
}

}  // namespace test
