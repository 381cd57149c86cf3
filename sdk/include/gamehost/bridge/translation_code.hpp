// The functions that translation.hpp declares.
#pragma once

#include "emit.hpp"
#include "translation.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace gamehost::bridge {

template <typename Void>
Translation<Void>::Translation(const About& about) : view_{std::make_unique<AboutView>(about)} {}

template <typename Void>
Translation<Void>::~Translation() = default;

template <typename Void>
const gh_game& Translation<Void>::descriptor() const {
    return view_->game;
}

template <typename Void>
Setup Translation<Void>::setup_of(const About& about, const gh_setup& given) {
    Setup setup{.seed = given.seed};
    for (std::uint32_t index = 0; index < given.setting_count; ++index) {
        const Option& option = about.options.at(index);
        if (given.settings[index].is_set == 0) {
            continue;
        }
        if (option.kind == OptionKind::file) {
            const gh_bytes file = given.files[index];
            setup.files[option.key].assign(static_cast<const char*>(file.data),
                                           static_cast<std::size_t>(file.size));
        } else {
            setup.options[option.key] = given.settings[index].value;
        }
    }
    return setup;
}

template <typename Void>
void Translation<Void>::report(const gh_scorecard& card, const Score& score) {
    emit(card, score);
}

template <typename Void>
void Translation<Void>::report(const gh_level_list& list, const std::vector<v1_1::Level>& levels) {
    emit(list, levels);
}

template <typename Void>
void Translation<Void>::report(const gh_hint_card& card, const v1_1::Hint& hint) {
    emit(card, hint);
}

template <typename Void>
Renderer<Void>::Renderer() = default;

template <typename Void>
Renderer<Void>::~Renderer() = default;

template <typename Void>
void Renderer<Void>::render(const Game& game, const gh_frame& out) {
    if (!frame_) {
        frame_ = std::make_unique<Frame>();
    }
    frame_->clear();
    game.render(*frame_);
    emit(out, *frame_);
}

}  // namespace gamehost::bridge
