// One line of the JSON front end.
#pragma once

#include "ui/front_end.hpp"

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

namespace host::ui {

/// The latest frame, with the text of all the frames since the last line.
class TurnReport {
public:
    void add(const session::View& view);
    void add_error(std::string_view message);

    /// Whether the latest step waits for a line from the player.
    [[nodiscard]] bool awaits_player() const { return awaits_player_; }

    /// A JSON object and a line feed. The text that it holds is forgotten.
    std::string take_line();

private:
    void add_text(const Text& text);

    runner::Step step_;
    bool is_assisted_ = false;
    bool awaits_player_ = false;
    std::deque<Text> texts_;
    std::size_t text_bytes_ = 0;
};

}  // namespace host::ui
