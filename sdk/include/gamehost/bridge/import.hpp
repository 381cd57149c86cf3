// Copies what a game hands over through the C ABI into C++ values.
#pragma once

#include "../about.hpp"
#include "../frame.hpp"
#include "../gamehost.h"
#include "../score.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace gamehost::bridge {

/// A game broke the contract in gamehost.h. The message says how.
class Breach : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A game was built for an ABI other than GH_ABI.
class OtherAbi : public Breach {
public:
    explicit OtherAbi(std::uint32_t wanted)
        : Breach{"it needs SDK ABI " + std::to_string(wanted)}, abi{wanted} {}

    std::uint32_t abi;
};

/// The most that a descriptor, a frame or a score may hold, counting its structs and its text.
inline constexpr std::uint64_t max_import_bytes = std::uint64_t{4} << 20U;

/// Imports one descriptor, frame or score. It checks only what it must to copy safely, and throws
/// Breach.
class Importer {
public:
    /// `what` names the whole in messages: "frame".
    explicit Importer(const char* what) : what_{what} {}

    /// A struct that begins with its size, whichever release's header it was built with.
    template <typename Struct>
    Struct sized(const Struct* given) {
        admit(given, 1, sizeof(Struct));
        if (given->size < sizeof given->size) {
            refuse(std::string{"has a "} + name_of(given) + " whose size field is not set");
        }
        Struct copy{};
        // The usual case stands apart because a copy of a known size is much the quicker.
        if (given->size >= sizeof copy) {
            std::memcpy(&copy, given, sizeof copy);
        } else {
            std::memcpy(&copy, given, given->size);
        }
        return copy;
    }

    std::string text(gh_text given) {
        admit(given.data, given.size, 1);
        return given.size == 0 ? std::string{}
                               : std::string{given.data, static_cast<std::size_t>(given.size)};
    }

    Board board(const gh_board& given) {
        admit(given.cells, std::uint64_t{given.width} * given.height, sizeof(gh_cell));
        admit(&given, std::uint64_t{given.width} + given.height, 1);
        Board board{static_cast<int>(given.width), static_cast<int>(given.height)};
        const gh_cell* next = given.cells;
        for (Cell& cell : board) {
            gh_cell copy{};
            std::memcpy(&copy, next++, sizeof copy);
            cell = {copy.glyph == 0 ? U' ' : static_cast<char32_t>(copy.glyph),
                    copy.role <= GH_ROLE_FOG ? static_cast<Role>(copy.role) : Role::none};
        }
        board.column_labels = text(given.column_labels);
        board.row_labels = texts(given.row_labels, given.row_labels == nullptr ? 0 : given.height);
        return board;
    }

    Status status(const gh_stat* given, std::uint32_t count) {
        Status status;
        for (const gh_stat& stat : sized_array(given, count)) {
            status.push_back({text(stat.name), stat.value, stat.maximum, text(stat.text)});
        }
        return status;
    }

    Prompt prompt(const gh_prompt& given) {
        Prompt prompt{text(given.text), static_cast<Ask>(given.asks), given.minimum, given.maximum};
        if ((given.flags & GH_PROMPT_SUGGESTS) != 0) {
            prompt.suggestion = given.suggestion;
        }
        return prompt;
    }

    Action action(const gh_action& given) {
        return {text(given.command), text(given.label), text(given.keys),
                (given.flags & GH_ACTION_HIDDEN) != 0, (given.flags & GH_ACTION_QUITS) != 0};
    }

    Score score(const gh_score& given) {
        Score score{given.value, static_cast<Outcome>(given.outcome),
                    (given.flags & GH_SCORE_UNRANKED) == 0, (given.flags & GH_SCORE_CHEATED) != 0,
                    text(given.variant)};
        admit(given.details, given.detail_count, sizeof(gh_detail));
        for (std::uint32_t index = 0; index < given.detail_count; ++index) {
            score.details.push_back({text(given.details[index].name), given.details[index].value});
        }
        return score;
    }

    About about(const gh_game& given) {
        About about{.id = text(given.id),
                    .title = text(given.title),
                    .summary = text(given.summary),
                    .rules = text(given.rules),
                    .version = text(given.version),
                    .rules_version = given.rules_version,
                    .tick_period_ms = given.tick_period_ms,
                    .score_order = static_cast<ScoreOrder>(given.score_order),
                    .score_layout = static_cast<ScoreLayout>(given.score_layout),
                    .best_details = texts(given.best_details, given.best_detail_count)};
        for (const gh_option& each : sized_array(given.options, given.option_count)) {
            about.options.push_back(option(each));
        }
        return about;
    }

    /// Counts `count` items of `bytes` each towards the limit.
    void admit(const void* items, std::uint64_t count, std::uint64_t bytes) {
        if (count > room_ || count * bytes > room_) {
            refuse("is larger than the limit of " + std::to_string(max_import_bytes >> 20U) +
                   " MiB");
        }
        if (items == nullptr && count != 0) {
            refuse("has a null pointer where data should be");
        }
        room_ -= count * bytes;
    }

private:
    static const char* name_of(const gh_game* /*given*/) { return "gh_game"; }
    static const char* name_of(const gh_option* /*given*/) { return "gh_option"; }
    static const char* name_of(const gh_board* /*given*/) { return "gh_board"; }
    static const char* name_of(const gh_stat* /*given*/) { return "gh_stat"; }
    static const char* name_of(const gh_prompt* /*given*/) { return "gh_prompt"; }
    static const char* name_of(const gh_action* /*given*/) { return "gh_action"; }
    static const char* name_of(const gh_score* /*given*/) { return "gh_score"; }

    template <typename Struct>
    std::vector<Struct> sized_array(const Struct* given, std::uint32_t count) {
        admit(given, count, 1);
        std::vector<Struct> copies;
        const auto* bytes = static_cast<const char*>(static_cast<const void*>(given));
        for (std::size_t index = 0; index < count; ++index) {
            const void* item = bytes + index * given->size;
            copies.push_back(sized(static_cast<const Struct*>(item)));
        }
        return copies;
    }

    std::vector<std::string> texts(const gh_text* given, std::uint32_t count) {
        admit(given, count, sizeof(gh_text));
        std::vector<std::string> copies;
        for (std::uint32_t index = 0; index < count; ++index) {
            copies.push_back(text(given[index]));
        }
        return copies;
    }

    /// Gives every kind of option a range, so that its readers need not tell the kinds apart.
    Option option(const gh_option& given) {
        Option option{.key = text(given.key),
                      .summary = text(given.summary),
                      .kind = static_cast<OptionKind>(given.kind),
                      .minimum = given.minimum,
                      .maximum = given.maximum,
                      .choices = texts(given.choices, given.choice_count)};
        if (option.kind != OptionKind::number) {
            option.minimum = 0;
            option.maximum = option.kind == OptionKind::on_off ? 1 : std::ssize(option.choices) - 1;
        }
        if ((given.flags & GH_OPTION_ASKED) == 0) {
            option.default_value = given.default_value;
        }
        return option;
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        throw Breach{std::string{"its "} + what_ + " " + cause};
    }

    const char* what_;
    std::uint64_t room_ = max_import_bytes;
};

/// A game's descriptor: its functions, and what it says about itself.
struct Descriptor {
    gh_game verbs{};
    About about{};
};

/// Imports what gamehost_game() returned. Throws Breach or OtherAbi.
inline Descriptor import_descriptor(const gh_game* given) {
    if (given == nullptr) {
        throw Breach{"gamehost_game() returned null"};
    }
    if (given->abi == 0) {
        throw Breach{"its descriptor lacks .abi = GH_ABI"};
    }
    if (given->abi != GH_ABI) {
        throw OtherAbi{given->abi};
    }
    Importer importer{"descriptor"};
    const gh_game game = importer.sized(given);
    for (const auto& [name, is_present] :
         {std::pair{"create", game.create != nullptr},
          std::pair{"destroy", game.destroy != nullptr}, std::pair{"input", game.input != nullptr},
          std::pair{"tick", game.tick != nullptr}, std::pair{"render", game.render != nullptr},
          std::pair{"score", game.score != nullptr}}) {
        if (!is_present) {
            throw Breach{std::string{"its descriptor has no "} + name + " function"};
        }
    }
    return {game, importer.about(game)};
}

}  // namespace gamehost::bridge
