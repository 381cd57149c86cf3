// What a game says about itself.
#pragma once

#include "gamehost.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gamehost {

enum class OptionKind : std::uint32_t {
    number = GH_OPTION_NUMBER,
    on_off = GH_OPTION_SWITCH,
    choice = GH_OPTION_CHOICE,
    file = GH_OPTION_FILE,
    level = GH_OPTION_LEVEL,
};

/// Something that a player sets before the game starts. Its value is a whole number (0 or 1 for a
/// switch, an index for a choice, and from 1 for a level) or, for a file, its bytes. `minimum` and
/// `maximum` matter only for a number.
struct Option {
    std::string key{};
    std::string summary{};
    OptionKind kind = OptionKind::number;
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
    std::vector<std::string> choices{};
    /// A file has none, and that of a level is always 1.
    std::optional<std::int64_t> default_value{};

    /// Whether the game asks for the value when the player gives none.
    [[nodiscard]] bool is_asked() const { return !default_value && kind != OptionKind::file; }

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

namespace v1_1 {

enum class Undo : std::uint32_t {
    assisted = GH_UNDO_ASSISTED,
    forbidden = GH_UNDO_FORBIDDEN,
    free = GH_UNDO_FREE,
};

/// The optional verbs, whose contracts are in gh_game. A game has those that it names in
/// GAMEHOST_GAME, and a member that merely has one of these names means nothing to the host.
enum class Verb {
    levels,    ///< `static std::vector<Level> levels(const Setup&)`
    copy,      ///< The copy constructor, which a game of plain values has already.
    key,       ///< `void key(Key&) const`
    commands,  ///< `void commands(Commands&) const`
    turn,      ///< `Seat turn() const`
    hint,      ///< `Hint hint() const`
};

}  // namespace v1_1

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
    v1_1::Undo undo = v1_1::Undo::assisted;
    bool transcript = false;
    std::vector<std::string> samples{};
    bool hides_nothing = false;
    /// The optional verbs that the library has. The host fills this in, and a game leaves it.
    std::vector<v1_1::Verb> verbs{};

    [[nodiscard]] bool has(v1_1::Verb verb) const {
        return std::find(verbs.begin(), verbs.end(), verb) != verbs.end();
    }

    [[nodiscard]] bool is_real_time() const { return tick_period_ms != 0; }

    /// The option that picks the level, or null if the game has no levels.
    [[nodiscard]] const Option* level_option() const {
        for (const Option& option : options) {
            if (option.kind == OptionKind::level) {
                return &option;
            }
        }
        return nullptr;
    }

    bool operator==(const About&) const = default;
};

}  // namespace gamehost
