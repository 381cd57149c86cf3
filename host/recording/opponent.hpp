// Who has the second seat in a run of a game that has two.
#pragma once

#include "runner/search.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace host::recording {

enum class Against : std::uint8_t { computer, human };

inline constexpr std::array all_opponents{Against::computer, Against::human};

using host::name_of;

constexpr std::string_view name_of(Against against) {
    return against == Against::computer ? "computer" : "human";
}

inline constexpr runner::Strength usual_strength = runner::Strength::medium;

struct Opponent {
    Against kind = Against::computer;
    /// These two are the computer's, and mean nothing for a human.
    runner::Strength strength = usual_strength;
    std::uint32_t search_version = runner::search_version;

    bool operator==(const Opponent&) const = default;
};

}  // namespace host::recording
