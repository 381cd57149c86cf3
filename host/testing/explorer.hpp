// The player that `check` uses beside the RandomPlayer. It does what that one never does: it takes
// hidden actions and clicks, and types words and the game's samples.
#pragma once

#include "core/model.hpp"
#include "runner/random_player.hpp"

#include <gamehost/random.hpp>

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace host::testing {

/// Whether a frame takes any line, and lists no command that a player would rather use.
bool wants_words(const Frame& frame);

/// Its choices follow from the setup's seed and the frames that it is shown.
class Explorer {
public:
    /// `game` must outlive it.
    Explorer(const About& game, const Setup& setup);

    std::string answer(const Frame& frame);

private:
    std::string choose(const Frame& frame);
    /// Any action or click that does not quit, hidden or not. Empty if there is none.
    std::string any_action(const Frame& frame);
    /// A column or a row of so many. Those at the edges come up more often.
    int any_place(int count);
    std::string any_line();
    std::string made_up_word();
    void learn_words(std::string_view text);

    const About& game_;
    runner::RandomPlayer usual_;
    gamehost::Random random_;
    /// The words of the game's own text, in the order in which they first came.
    std::vector<std::string> words_;
    std::set<std::string, std::less<>> known_;
    std::size_t word_length_ = 5;
    std::string previous_;
};

}  // namespace host::testing
