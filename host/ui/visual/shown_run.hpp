// What a visual front end remembers of a run: its latest frame, taken apart, and its messages.
#pragma once

#include "ui/front_end.hpp"
#include "ui/visual/bindings.hpp"
#include "ui/visual/command_history.hpp"
#include "ui/visual/line_editor.hpp"
#include "ui/visual/message_log.hpp"

#include <optional>
#include <string>
#include <vector>

namespace host::ui::visual {

struct ShownRun {
    /// Takes in the run's next step.
    void update(const session::View& view);

    /// Adds to `notices`, and forgets the oldest of many.
    void add_notice(std::string_view text, Style style);

    /// Makes it the run of an end screen.
    void conclude();

    [[nodiscard]] bool is_computers_turn() const;

    /// Whether the player answers by typing a line, and not with single keys.
    [[nodiscard]] bool wants_typing() const;

    /// The keys that the player has chosen for this game.
    OwnKeys own_keys{};

    About game{};
    Next next{};
    Score score{};
    bool assisted = false;
    bool allows_undo = true;
    bool can_undo = false;
    bool can_redo = false;
    bool can_hint = false;
    bool is_saved = false;
    std::optional<session::Playback> playback{};

    /// These are for a game of two seats. The reply is the computer's, if that was the latest move.
    std::optional<recording::Opponent> opponent{};
    Seat turn = Seat::first;
    std::string reply{};

    /// Boards that have no squares are left out.
    std::vector<Board> boards{};
    /// The place of each among all the boards of its frame.
    std::vector<std::size_t> board_numbers{};
    /// The cell that the keyboard points at. It is kept in view.
    std::optional<BoardCell> cursor{};
    Status status{};
    /// What is asked, in the words that are meant for visual front ends.
    Prompt prompt{};
    std::vector<Binding> bindings{};
    /// The frame's text of the kind `hint`, which says how to answer.
    std::string usage{};
    /// The move of the hint that the player asked for at this step.
    std::string hinted_command{};

    /// The narration of the latest step, by which a tick that repeats it is recognised.
    std::vector<Span> narration{};
    MessageLog log{};
    /// The game's errors, which last until the next command, and the host's messages.
    std::vector<Span> notices{};
    LineEditor editor{};
    CommandHistory history{};
};

}  // namespace host::ui::visual
