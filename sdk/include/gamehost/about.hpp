// What a game says about itself.
#pragma once

#include "gamehost.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gamehost {

enum class OptionKind : std::uint32_t {
    number = GH_OPTION_NUMBER,
    on_off = GH_OPTION_SWITCH,
    choice = GH_OPTION_CHOICE,
};

/// Something that a player sets before the game starts. Its value is always a whole number: 0 or 1
/// for a switch, and an index for a choice. `minimum` and `maximum` matter only for a number.
struct Option {
    std::string key{};
    std::string summary{};
    OptionKind kind = OptionKind::number;
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
    std::vector<std::string> choices{};
    /// Without one, the game asks for the value when the player gives none.
    std::optional<std::int64_t> default_value{};

    bool operator==(const Option&) const = default;
};

enum class ScoreOrder : std::uint32_t {
    high_wins = GH_HIGH_SCORES_WIN,
    low_wins = GH_LOW_SCORES_WIN,
};

enum class ScoreLayout : std::uint32_t {
    log = GH_LAYOUT_LOG,
    best = GH_LAYOUT_BEST,
};

/// The fields mean what those of gh_game do.
struct About {
    std::string id{};
    std::string title{};
    std::string summary{};
    std::string rules{};
    std::string version = "1.0";
    std::uint32_t rules_version = 1;
    std::uint32_t tick_period_ms = 0;
    std::vector<Option> options{};
    ScoreOrder score_order = ScoreOrder::high_wins;
    ScoreLayout score_layout = ScoreLayout::log;
    std::vector<std::string> best_details{};

    [[nodiscard]] bool is_real_time() const { return tick_period_ms != 0; }

    bool operator==(const About&) const = default;
};

}  // namespace gamehost
