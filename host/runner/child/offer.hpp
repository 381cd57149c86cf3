// What a frame offers to the RandomPlayer, taken without copying the rest of it.
#pragma once

#include "core/model.hpp"
#include "runner/random_player.hpp"

#include <gamehost/bridge/instance.hpp>

#include <cstddef>
#include <exception>
#include <string_view>
#include <vector>

namespace host::runner {

/// It keeps its memory from one frame to the next.
class Offer {
public:
    /// Renders `game`. Throws as Instance::frame() does, for the parts that it looks at.
    void take_from(gamehost::bridge::Instance& game);

    std::string_view answer_of(RandomPlayer& player) const {
        return player.answer(&prompt_, listed_, ends_.size(), [&](std::size_t index) {
            const std::size_t begin = index == 0 ? 0 : ends_[index - 1];
            return std::string_view{commands_.data() + begin, ends_[index] - begin};
        });
    }

private:
    template <typename Part, void (Offer::*take)(const Part&)>
    static void receive(const gh_frame* sink, const Part* part) noexcept;

    void take_prompt(const gh_prompt& prompt);
    void take_action(const gh_action& action);

    gamehost::bridge::Importer importer_{"frame"};
    /// An exception must not unwind through the game, so the first is kept until it returns.
    std::exception_ptr failure_;
    /// Without its text.
    Prompt prompt_;
    std::size_t listed_ = 0;
    /// Those of the open actions, end to end.
    std::vector<char> commands_;
    std::vector<std::size_t> ends_;
};

}  // namespace host::runner
