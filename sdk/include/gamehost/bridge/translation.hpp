// The part of a game's bridge that is the same whatever its class. These are templates so that
// their functions, in translation_code.hpp, can be compiled either with the game or once for all
// its builds.
#pragma once

#include "../about.hpp"
#include "../game.hpp"
#include "../gamehost.h"

#include <memory>
#include <vector>

namespace gamehost::bridge {

class AboutView;

/// Turns what a game says into the C ABI's terms, and its setup out of them.
template <typename = void>
class Translation {
public:
    explicit Translation(const About& about);
    ~Translation();

    /// It has no functions yet, and points into the About and into this object.
    [[nodiscard]] const gh_game& descriptor() const;

    static Setup setup_of(const About& about, const gh_setup& given);
    static void report(const gh_scorecard& card, const Score& score);
    static void report(const gh_level_list& list, const std::vector<v1_1::Level>& levels);
    static void report(const gh_hint_card& card, const v1_1::Hint& hint);

private:
    std::unique_ptr<AboutView> view_;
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

}  // namespace gamehost::bridge
