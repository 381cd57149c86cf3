// What a recording's events come to, once its undos and redos have had their effect.
#pragma once

#include "recording/recording.hpp"
#include "runner/move.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace host::recording {

/// The move that an event gives the game. It must be a command, a name, a leave or ticks.
runner::Move to_move(const RecordedEvent& event);

class History {
public:
    /// Throws BadRecording, as add() does.
    explicit History(const Recording& recording);

    /// Takes the next event, in constant time. Throws BadRecording for an undo or a redo with
    /// nothing to act on.
    void add(const RecordedEvent& event);

    /// The moves that lead from the start to where the run stands.
    [[nodiscard]] std::span<const runner::Move> moves() const { return {moves_.data(), live_}; }

    /// The line of the recording that one of moves() came from.
    [[nodiscard]] std::size_t line_of(std::size_t move) const { return lines_.at(move); }

    [[nodiscard]] bool can_undo() const { return live_turns_ > 0; }
    [[nodiscard]] bool can_redo() const { return live_turns_ < turns_.size(); }

    /// The latest name that the player gave the game, or else the header's.
    [[nodiscard]] const std::string& player() const;

    /// Whether the game's next question for a name is answered from the header.
    [[nodiscard]] bool has_name_ready() const { return has_name_ready_; }

    /// Whether the run had an undo, or any other help that the host knows of.
    [[nodiscard]] bool is_assisted() const { return is_assisted_; }

    /// Each undo and redo plays the run again from its start. This is no less than the moves and
    /// ticks that all of them took.
    [[nodiscard]] std::uint64_t moves_played_again() const { return moves_played_again_; }

    /// Whether there is room in the recording only to leave the game.
    [[nodiscard]] bool is_full() const;

private:
    /// A command, and the ticks up to the next one.
    struct Turn {
        std::size_t first_move;
        /// The player from this turn on, as an index into `names_`.
        std::size_t name;
    };

    void add_move(const RecordedEvent& event);
    void keep_turns(std::size_t count);
    [[nodiscard]] std::size_t name_index() const;

    // Moves and turns past the live ones were undone, and are kept for a redo.
    std::vector<runner::Move> moves_;
    std::vector<std::size_t> lines_;
    std::vector<Turn> turns_;
    std::size_t live_ = 0;
    std::size_t live_turns_ = 0;

    std::vector<std::string> names_;
    bool has_name_ready_;
    bool is_assisted_ = false;
    std::uint64_t ticks_ = 0;
    std::uint64_t moves_played_again_ = 0;
    std::uint64_t most_bytes_ = 0;
};

}  // namespace host::recording
