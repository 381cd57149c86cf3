// A recording, and what its events come to once its undos and redos have had their effect.
#pragma once

#include "recording/recording.hpp"
#include "runner/move.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>

namespace host::recording {

/// The move that an event gives the game. It must be a command, a name, a reply, a leave or ticks.
runner::Move to_move(RecordedEvent event);

class History {
public:
    /// Throws BadRecording, as add() does.
    explicit History(Recording recording);

    [[nodiscard]] const Recording& recording() const { return recording_; }

    /// Records the next event, in constant time. Throws BadRecording for an undo or a redo with
    /// nothing to act on.
    void add(const RecordedEvent& event);

    /// Records the end of the run, with its result.
    void end(std::string time, Score result);

    /// How many moves lead from the start to where the run stands.
    [[nodiscard]] std::size_t move_count() const { return moves_in(live_turns_); }

    /// What move_count() would be after an undo or a redo. Throws as add() does.
    [[nodiscard]] std::size_t move_count_after(const RecordedEvent& rewind) const {
        return moves_in(turns_after(rewind));
    }

    /// The event behind one of those moves.
    [[nodiscard]] RecordedEvent move(std::size_t index) const {
        return recording_.events[moves_.at(index)];
    }

    /// Whether an undo stops just before such a move. It takes back the ticks and the computer's
    /// replies together with the move that led to them.
    [[nodiscard]] bool begins_turn(const RecordedEvent& move) const;

    /// How many of those moves began a turn.
    [[nodiscard]] std::size_t turn_count() const { return live_turns_; }

    [[nodiscard]] bool can_undo() const { return live_turns_ > 0; }
    [[nodiscard]] bool can_redo() const { return live_turns_ < turns_.size(); }

    /// The latest name that the player gave the game, or else the header's. In a contest, a name
    /// that was given at the start stands, since the attempt was counted under it.
    [[nodiscard]] std::string player() const;

    /// Whether the game's next question for a name is answered from the header.
    [[nodiscard]] bool has_name_ready() const { return has_name_ready_; }

    /// Whether the run had an undo that was not free, or any other help that the host knows of.
    [[nodiscard]] bool is_assisted() const { return is_assisted_; }

    /// The score where the run stands, if the recording has it.
    [[nodiscard]] std::optional<std::int64_t> score() const { return score_; }

    /// Without copy(), each undo and redo plays the run again from its start. This is no less than
    /// the moves and ticks that all of them took.
    [[nodiscard]] std::uint64_t moves_played_again() const { return moves_played_again_; }

    /// Whether there is room in the recording only to leave the game.
    [[nodiscard]] bool is_full() const;

private:
    /// Takes account of `event`, which has the place `index` among the recording's events.
    void note(const RecordedEvent& event, std::size_t index);
    void note_move(const RecordedEvent& event, std::size_t index);
    [[nodiscard]] std::size_t turns_after(const RecordedEvent& rewind) const;
    [[nodiscard]] std::size_t moves_in(std::size_t turns) const {
        return turns < turns_.size() ? turns_[turns] : moves_.size();
    }

    Recording recording_;
    /// The place of each move among the events. Those that were undone are kept for a redo.
    std::deque<std::uint32_t> moves_;
    /// The place among the moves of each that begins a turn.
    std::deque<std::uint32_t> turns_;
    /// The place among the moves of each name that the player gave.
    std::deque<std::uint32_t> names_;
    std::size_t live_turns_ = 0;

    bool has_name_ready_;
    bool is_assisted_ = false;
    std::optional<std::int64_t> score_;
    std::uint64_t ticks_ = 0;
    std::uint64_t moves_played_again_ = 0;
    std::uint64_t most_bytes_ = 0;
};

}  // namespace host::recording
