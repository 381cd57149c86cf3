// Checks what a game hands over through the C ABI, and copies it into C++ values. The host, its
// runner and the harness all read a game with this, so they accept and refuse the same things.
#pragma once

#include "../about.hpp"
#include "../game.hpp"
#include "../gamehost.h"
#include "../score.hpp"
#include "import_frame.hpp"
#include "importer.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gamehost::bridge {

inline Next import_next(gh_next given) {
    if (given.kind > GH_NEXT_OVER) {
        breach("it answered with ", given.kind,
               ", which is not one of GH_NEXT_WAIT, GH_NEXT_TICK and GH_NEXT_OVER");
    }
    return {static_cast<Next::Kind>(given.kind), given.kind == GH_NEXT_TICK ? given.delay_ms : 0};
}

template <typename Item, typename NameOf>
void check_distinct(const std::vector<Item>& items, NameOf name_of, const char* what) {
    for (auto item = items.begin(); item != items.end(); ++item) {
        const std::string& name = std::invoke(name_of, *item);
        if (std::ranges::find(items.begin(), item, name, name_of) != item) {
            breach("it has the ", what, " \"", name, "\" twice");
        }
    }
}

inline Score import_score(Importer in, const gh_score* pointer) {
    const gh_score given = in.sized(pointer, "gh_score");
    Score score{given.value, checked_enum(given.outcome, Outcome::draw, "its outcome"),
                (given.flags & GH_SCORE_UNRANKED) == 0, (given.flags & GH_SCORE_CHEATED) != 0,
                in.line(given.variant, max_name_characters, "its score's variant")};
    in.admit(given.details, given.detail_count, sizeof(gh_detail));
    check_count(given.detail_count, max_list_items, "detail names");
    for (std::uint32_t index = 0; index < given.detail_count; ++index) {
        const gh_detail& detail = given.details[index];
        score.details.push_back({in.identifier(detail.name, "detail name"), detail.value});
    }
    check_distinct(score.details, &Detail::name, "detail name");
    score.headline = in.line(given.headline, max_name_characters, "its headline");
    return score;
}

/// The score that `report` puts on the gh_scorecard that it is given.
template <typename Report>
Score import_score(CopyText copy, const Report& report) {
    struct Capture {
        CopyText copy;
        DeferredError error{};
        std::optional<Score> score{};
    } capture{copy};
    const auto receive = [](const gh_scorecard* card, const gh_score* given) {
        auto& self = *static_cast<Capture*>(card->context);
        self.error.keep([&] { self.score = import_score(Importer{"score", self.copy}, given); });
    };
    report(gh_scorecard{sizeof(gh_scorecard), &capture, receive});
    capture.error.throw_if_any();
    if (!capture.score) {
        breach("it reported no score");
    }
    return *std::move(capture.score);
}

/// The levels that `list` adds to the gh_level_list that it is given.
template <typename List>
std::vector<v1_1::Level> import_levels(CopyText copy, const List& list) {
    struct Capture {
        Importer in;
        DeferredError error{};
        std::vector<v1_1::Level> levels{};
    } capture{{"list of levels", copy}};
    const auto receive = [](const gh_level_list* sink, const gh_level* pointer) {
        auto& self = *static_cast<Capture*>(sink->context);
        self.error.keep([&] {
            const gh_level given = self.in.sized(pointer, "gh_level");
            self.levels.push_back(
                {self.in.line(given.title, max_line_characters, "a level's title"),
                 self.in.line(given.variant, max_name_characters, "a level's variant"),
                 self.in.line(given.problem, max_line_characters, "a level's problem")});
        });
    };
    list(gh_level_list{sizeof(gh_level_list), &capture, receive});
    capture.error.throw_if_any();
    check_count(capture.levels.size(), max_levels, "levels");
    return std::move(capture.levels);
}

/// Gives every kind of option a range, so that its readers need not tell the kinds apart.
inline Option import_option(Importer& in, const gh_option& given) {
    Option option{.key = in.identifier(given.key, "option key"),
                  .summary = in.line(given.summary, max_line_characters, "an option's summary"),
                  .kind = checked_enum(given.kind, OptionKind::level, "an option's kind"),
                  .minimum = given.minimum,
                  .maximum = given.maximum};
    if (option.kind == OptionKind::file) {
        return {option.key, option.summary, option.kind};
    }
    if (option.kind == OptionKind::level) {
        return {option.key, option.summary, option.kind, 1, max_levels, {}, 1};
    }
    in.admit(given.choices, given.choice_count, sizeof(gh_text));
    check_count(given.choice_count, max_list_items, "choices for an option");
    for (std::uint32_t index = 0; index < given.choice_count; ++index) {
        option.choices.push_back(
            in.line(given.choices[index], max_name_characters, "an option's choice"));
    }
    if (option.kind != OptionKind::number) {
        option.minimum = 0;
        option.maximum = option.kind == OptionKind::on_off ? 1 : std::ssize(option.choices) - 1;
    }
    if (option.minimum > option.maximum) {
        breach("its option ", option.key, " allows no value");
    }
    if ((given.flags & GH_OPTION_ASKED) == 0) {
        option.default_value = given.default_value;
        if (given.default_value < option.minimum || given.default_value > option.maximum) {
            breach("its option ", option.key, " has the default ", given.default_value,
                   ", which is not from ", option.minimum, " to ", option.maximum);
        }
    }
    return option;
}

inline About import_about(Importer in, const gh_game& given) {
    About about{
        .id = in.identifier(given.id, "id"),
        .title = in.line(given.title, max_name_characters, "its title"),
        .summary = in.line(given.summary, max_line_characters, "its summary"),
        .rules = in.prose(given.rules, max_rules_characters, "the text of its rules"),
        .version = in.line(given.version, max_name_characters, "its version"),
        .rules_version = given.rules_version,
        .tick_period_ms = given.tick_period_ms,
        .score_order = checked_enum(given.score_order, ScoreOrder::low_wins, "its score order"),
        .score_layout = checked_enum(given.score_layout, ScoreLayout::best, "its score layout"),
        .undo = checked_enum(given.undo, v1_1::Undo::free, "its rule for undo"),
        .transcript = (given.flags & GH_GAME_TRANSCRIPT) != 0,
        .hides_nothing = (given.flags & GH_GAME_HIDES_NOTHING) != 0};
    if (given.tick_period_ms > max_tick_period_ms) {
        breach("its tick period is ", given.tick_period_ms, " ms, and the limit is ",
               max_tick_period_ms, " ms");
    }

    in.admit(given.best_details, given.best_detail_count, sizeof(gh_text));
    check_count(given.best_detail_count, max_list_items, "detail names");
    for (std::uint32_t index = 0; index < given.best_detail_count; ++index) {
        about.best_details.push_back(in.identifier(given.best_details[index], "detail name"));
    }
    check_distinct(about.best_details, std::identity{}, "detail name");

    in.admit(given.options, given.option_count, 1);
    check_count(given.option_count, max_list_items, "option keys");
    in.for_each_sized(given.options, given.option_count, "gh_option", [&](const gh_option& option) {
        about.options.push_back(import_option(in, option));
    });
    check_distinct(about.options, &Option::key, "option key");
    const auto level_options = std::ranges::count(about.options, OptionKind::level, &Option::kind);
    check_count(static_cast<std::size_t>(level_options), 1, "level options");

    in.admit(given.samples, given.sample_count, sizeof(gh_text));
    check_count(given.sample_count, max_samples, "samples");
    for (std::uint32_t index = 0; index < given.sample_count; ++index) {
        about.samples.push_back(in.line(given.samples[index], max_line_characters, "a sample"));
    }
    return about;
}

inline std::vector<v1_1::Verb> optional_verbs_of(const gh_game& game) {
    using v1_1::Verb;
    std::vector<Verb> verbs;
    for (const auto& [verb, is_present] :
         {std::pair{Verb::levels, game.levels != nullptr},
          std::pair{Verb::copy, game.copy != nullptr}, std::pair{Verb::key, game.key != nullptr},
          std::pair{Verb::commands, game.commands != nullptr},
          std::pair{Verb::turn, game.turn != nullptr},
          std::pair{Verb::hint, game.hint != nullptr}}) {
        if (is_present) {
            verbs.push_back(verb);
        }
    }
    return verbs;
}

/// A game's descriptor: its functions, and what it says about itself.
struct Descriptor {
    gh_game verbs{};
    About about{};
};

/// Imports what gamehost_game() returned. Throws Breach or OtherAbi.
inline Descriptor import_descriptor(const gh_game* given) {
    if (given == nullptr) {
        breach("gamehost_game() returned null");
    }
    if (given->abi == 0) {
        breach("its descriptor lacks .abi = GH_ABI");
    }
    if (given->abi != GH_ABI) {
        throw OtherAbi{given->abi};
    }
    Importer in{"descriptor", copy_unchanged};
    const gh_game game = in.sized(given, "gh_game");
    for (const auto& [name, is_present] :
         {std::pair{"create", game.create != nullptr},
          std::pair{"destroy", game.destroy != nullptr}, std::pair{"input", game.input != nullptr},
          std::pair{"tick", game.tick != nullptr}, std::pair{"render", game.render != nullptr},
          std::pair{"score", game.score != nullptr}}) {
        if (!is_present) {
            breach("its descriptor has no ", name, " function");
        }
    }
    Descriptor descriptor{game, import_about(in, game)};
    descriptor.about.verbs = optional_verbs_of(game);
    if (game.turn != nullptr && game.tick_period_ms != 0) {
        breach("it has two seats and runs in real time, but seats take turns");
    }
    if (descriptor.about.level_option() != nullptr && game.levels == nullptr) {
        breach(
            "it has a level option but no levels function, which in C++ takes "
            "GAMEHOST_GAME(Class, Verb::levels)");
    }
    if (descriptor.about.level_option() == nullptr && game.levels != nullptr) {
        breach("it has a levels function but no level option");
    }
    return descriptor;
}

}  // namespace gamehost::bridge
