// A stored score, as the high_scores view shows it.
#pragma once

#include "core/model.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace host::scores {

struct Row {
    std::int64_t id = 0;
    std::string game{};
    std::string variant{};
    std::int64_t rank = 0;
    std::string player{};
    std::int64_t score = 0;
    std::string outcome{};
    bool assisted = false;
    std::vector<Detail> details{};
    bool imported = false;
    std::string played_at{};
    /// Only a row of the standings has this, and it is 0 in any other.
    std::int64_t attempts = 0;

    [[nodiscard]] std::string_view source() const { return imported ? "imported" : "played"; }

    bool operator==(const Row&) const = default;
};

}  // namespace host::scores
