#include "recording/history.hpp"

#include "core/limits.hpp"

#include <algorithm>
#include <utility>

namespace host::recording {
namespace {

/// No less than an event's line takes in a file, and quicker to work out.
std::uint64_t most_bytes_for(const RecordedEvent& event) {
    constexpr std::uint64_t around_text = 20;
    constexpr std::uint64_t longest_escape = 6;
    const auto escapes = std::ranges::count_if(event.text, [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\';
    });
    return around_text + event.text.size() + static_cast<std::uint64_t>(escapes) * longest_escape;
}

}  // namespace

runner::Move to_move(const RecordedEvent& event) {
    switch (event.kind) {
        case RecordedEvent::Kind::ticks: return runner::Move::ticks(event.count);
        case RecordedEvent::Kind::leave: return runner::Move::leave();
        default: return runner::Move::command(event.text);
    }
}

History::History(const Recording& recording)
    : names_{recording.header.player}, has_name_ready_{recording.header.name_is_given} {
    for (const RecordedEvent& event : recording.events) {
        add(event);
    }
}

void History::add(const RecordedEvent& event) {
    switch (event.kind) {
        case RecordedEvent::Kind::undo:
            if (!can_undo()) {
                throw BadRecording{"line {} is an undo with nothing to take back", event.line};
            }
            is_assisted_ = true;
            keep_turns(live_turns_ - 1);
            moves_played_again_ += live_ + ticks_;
            break;
        case RecordedEvent::Kind::redo:
            if (!can_redo()) {
                throw BadRecording{"line {} is a redo with no undo before it", event.line};
            }
            keep_turns(live_turns_ + 1);
            moves_played_again_ += live_ + ticks_;
            break;
        case RecordedEvent::Kind::assist: is_assisted_ = true; break;
        case RecordedEvent::Kind::end: break;
        default: add_move(event); return;
    }
    most_bytes_ += most_bytes_for(event);
}

const std::string& History::player() const {
    return names_[name_index()];
}

bool History::is_full() const {
    // The margins hold one more command and a leave, each with all the ticks that may follow it.
    constexpr std::uint64_t byte_margin = 16 * limits::command_bytes;
    constexpr std::uint64_t tick_margin = 4 * limits::ticks_in_a_row;
    return most_bytes_ > limits::recording_bytes - byte_margin ||
           ticks_ > limits::recording_ticks - tick_margin;
}

void History::add_move(const RecordedEvent& event) {
    moves_.resize(live_);
    lines_.resize(live_);
    turns_.resize(live_turns_);

    const bool is_name = event.kind == RecordedEvent::Kind::name;
    if (event.kind == RecordedEvent::Kind::ticks) {
        ticks_ += event.count;
        // Ticks from different lines of a file stay apart, so that a message can name the line.
        if (live_ > 0 && moves_.back().kind == runner::Move::Kind::ticks &&
            lines_.back() == event.line) {
            moves_.back().count += event.count;
            return;
        }
    } else if (is_name && has_name_ready_) {
        // The host gave this answer, and would give it again at once, so undo stops here.
        has_name_ready_ = false;
        turns_.clear();
    } else {
        Turn turn{live_, name_index()};
        if (is_name && !event.text.empty()) {
            turn.name = names_.size();
            names_.push_back(event.text);
        }
        turns_.push_back(turn);
    }
    moves_.push_back(to_move(event));
    lines_.push_back(event.line);
    most_bytes_ += most_bytes_for(event);
    keep_turns(turns_.size());
}

void History::keep_turns(std::size_t count) {
    live_turns_ = count;
    live_ = count < turns_.size() ? turns_[count].first_move : moves_.size();
}

std::size_t History::name_index() const {
    return live_turns_ > 0 ? turns_[live_turns_ - 1].name : 0;
}

}  // namespace host::recording
