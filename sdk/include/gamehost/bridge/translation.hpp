// The part of a game's bridge that is the same whatever its class. These are templates, with their
// functions defined outside them, only so that precompiled.hpp can have them compiled once.
#pragma once

#include "../about.hpp"
#include "../game.hpp"
#include "../gamehost.h"
#include "emit.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace gamehost::bridge {

/// Turns what a game says into the C ABI's terms, and its setup out of them.
template <typename = void>
class Translation {
public:
    explicit Translation(const About& about);
    ~Translation();

    /// It has no functions yet, and points into the About and into this object.
    [[nodiscard]] const gh_game& descriptor() const { return view_.game; }

    static Setup setup_of(const About& about, const gh_setup& given);
    static void report(const gh_scorecard& card, const Score& score);
    static void report(const gh_level_list& list, const std::vector<v1_1::Level>& levels);

private:
    AboutView view_;
};

/// Has one instance of a game render, and hands the frame over.
template <typename = void>
class Renderer {
public:
    Renderer();
    ~Renderer();

    void render(const Game& game, const gh_frame& out);

private:
    /// Kept for its memory, since growing a new one is much of what a small game does.
    std::unique_ptr<Frame> frame_;
};

template <typename Void>
Translation<Void>::Translation(const About& about) : view_{about} {}

template <typename Void>
Translation<Void>::~Translation() = default;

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
