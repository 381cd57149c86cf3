// The options, frames and score of Wizards, Thieves and Knights.
#include "engine.hpp"
#include "settings.hpp"
#include "wording.hpp"

#include <gamehost/gamehost.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace wtk {
namespace {

using gamehost::Audience;
using gamehost::Frame;
using gamehost::Next;
using gamehost::Outcome;

constexpr std::int64_t largest_setting = 1'000'000;

/// An option, and the setting that it changes.
struct Knob {
    const char* key;
    const char* summary;
    std::int64_t minimum;
    std::int64_t Settings::*setting;

    [[nodiscard]] std::int64_t usual() const { return Settings{}.*setting; }
};

constexpr std::array<Knob, 4> knobs = {{
    {"player_health", "your health at the start", 1, &Settings::player_health},
    {"enemy_level", "the first enemy's level", 1, &Settings::enemy_level},
    {"attack_points", "points for a successful attack", 0, &Settings::attack_points},
    {"enemy_down_points", "extra points for defeating an enemy", 0, &Settings::enemy_down_points},
}};

Settings settings_from(const gamehost::Setup& setup) {
    Settings settings;
    for (const Knob& knob : knobs) {
        settings.*knob.setting = setup.option(knob.key);
    }
    return settings;
}

/// The settings that are not the usual ones, as they are given to --set.
std::string variant_of(const Settings& settings) {
    std::string variant;
    for (const Knob& knob : knobs) {
        if (settings.*knob.setting != knob.usual()) {
            variant.append(variant.empty() ? "" : " ").append(knob.key).append("=");
            variant.append(std::to_string(settings.*knob.setting));
        }
    }
    return variant;
}

class WizardsThievesAndKnights : public gamehost::Game {
public:
    static gamehost::About about() {
        gamehost::About about{.id = "wtk",
                              .title = "Wizards, Thieves and Knights",
                              .summary = wording::summary,
                              .rules = wording::rules};
        for (const Knob& knob : knobs) {
            about.options.push_back({.key = knob.key,
                                     .summary = knob.summary,
                                     .minimum = knob.minimum,
                                     .maximum = largest_setting,
                                     .default_value = knob.usual()});
        }
        return about;
    }

    explicit WizardsThievesAndKnights(const gamehost::Setup& setup)
        : seed_{setup.seed}, settings_{settings_from(setup)} {}

    Next input(const gamehost::Event& event) override {
        news_ = {};
        if (event.leave) {
            outcome_ = Outcome::quit;
            return Next::over();
        }
        if (!battle_) {
            take_name(event.command);
            return Next::wait();
        }
        choice_ = battle_->stage == Stage::attack ? Player::select_attack(event.command)
                                                  : Player::select_defence(event.command);
        news_.is_refusal = !choice_;
        return choice_ ? Next::tick() : Next::wait();
    }

    Next tick() override {
        if (battle_ && choice_) {
            const Clash clash = play(*battle_, *choice_);
            choice_.reset();
            news_ = {.clash = clash, .enemy_is_new = clash.defeated_level.has_value()};
            if (clash.is_game_over) {
                outcome_ = Outcome::lost;
                return Next::over();
            }
        }
        return Next::wait();
    }

    void render(Frame& frame) const override {
        if (battle_) {
            show_battle(frame, *battle_);
        } else if (outcome_ == Outcome::playing) {
            frame.error(news_.is_refusal ? wording::blank_name : "");
            frame.ask({.text = wording::name_prompt, .asks = gamehost::Ask::name});
        }
    }

    [[nodiscard]] gamehost::Score score() const override {
        if (!battle_) {
            return {.outcome = outcome_, .ranked = false, .variant = variant_of(settings_)};
        }
        return {.value = battle_->player.score(),
                .outcome = outcome_,
                .variant = variant_of(settings_),
                .details = {{"enemy_level", battle_->enemy.level()}}};
    }

private:
    /// What the latest step has to tell.
    struct News {
        std::optional<Clash> clash{};
        bool enemy_is_new = false;
        bool is_refusal = false;
    };

    void take_name(std::string_view answer) {
        if (const auto name = get_player_name(answer)) {
            battle_ = Battle{Player{*name, settings_}, Enemy{settings_.enemy_level},
                             gamehost::Random{seed_}};
        }
        news_ = {.enemy_is_new = battle_.has_value(), .is_refusal = !battle_};
    }

    void show_battle(Frame& frame, const Battle& battle) const {
        frame.status({{"Your health", battle.player.health(), settings_.player_health},
                      {"Enemy health", battle.enemy.health(), battle.enemy.level()},
                      {"Enemy level", battle.enemy.level()},
                      {"Score", battle.player.score()},
                      {.name = "Stage", .text = wording::stage_name(battle.stage)}},
                     Audience::visual);
        if (news_.clash) {
            frame.text(wording::report(*news_.clash));
            if (const auto level = news_.clash->defeated_level) {
                frame.text(wording::defeat(*level));
            }
        }
        if (news_.enemy_is_new) {
            frame.text(wording::arrival(battle.enemy));
        }
        if (outcome_ == Outcome::lost) {
            frame.text(wording::game_over);
        } else if (outcome_ == Outcome::quit) {
            frame.text("\n", Audience::plain);  // Nothing else has ended the prompt's line.
        }
        if (outcome_ != Outcome::playing) {
            frame.text(wording::final_score(battle.player));
        } else if (!choice_) {
            ask_for_choice(frame, battle);
        }
    }

    void ask_for_choice(Frame& frame, const Battle& battle) const {
        if (news_.is_refusal) {
            frame.error(wording::bad_choice);
        } else {
            frame.text(wording::stage_line(battle), Audience::plain);
        }
        frame.prompt(wording::choice_prompt, Audience::plain);
        frame.prompt(wording::stage_caption(battle.stage), Audience::visual);
        for (const FightChoice choice : fight_choices) {
            const std::string number = std::to_string(static_cast<int>(choice));
            frame.action({number, wording::choice_label(choice),
                          number + " " + gamehost::lowercase(name_of(choice)).front()});
        }
    }

    std::uint64_t seed_;
    Settings settings_;
    /// Empty until the player has a name.
    std::optional<Battle> battle_;
    /// The choice that the next tick plays.
    std::optional<FightChoice> choice_;
    News news_;
    Outcome outcome_ = Outcome::playing;
};

}  // namespace
}  // namespace wtk

GAMEHOST_GAME(wtk::WizardsThievesAndKnights, gamehost::v1_1::Verb::copy)
