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
    constexpr std::string_view score_key = R"(,"score":)";
    const auto escapes = std::ranges::count_if(event.text, [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\';
    });
    const std::uint64_t score =
        event.score ? score_key.size() + std::to_string(*event.score).size() : 0;
    return around_text + score + event.text.size() +
           static_cast<std::uint64_t>(escapes) * longest_escape;
}

}  // namespace

runner::Move to_move(RecordedEvent event) {
    switch (event.kind) {
        case RecordedEvent::Kind::ticks: return runner::Move::ticks(event.count);
        case RecordedEvent::Kind::leave: return runner::Move::leave();
        default: return runner::Move::command(std::move(event.text));
    }
}

History::History(Recording recording)
    : recording_{std::move(recording)}, has_name_ready_{recording_.header.name_is_given} {
    for (const auto& [key, bytes] : recording_.header.setup.files) {
        most_bytes_ += 2 * bytes.size();
    }
    for (std::size_t index = 0; index < recording_.events.size(); ++index) {
        note(recording_.events[index], index);
    }
}

void History::add(const RecordedEvent& event) {
    if (recording_.would_join(event)) {
        ticks_ += event.count;
    } else {
        note(event, recording_.events.size());
    }
    recording_.add(event);
}

void History::end(std::string time, Score result) {
    add({RecordedEvent::Kind::end, std::move(time)});
    recording_.result = std::move(result);
}

std::string History::player() const {
    if (!recording_.header.contest.empty() && recording_.header.name_is_given) {
        return recording_.header.player;
    }
    const auto later = std::ranges::lower_bound(names_, move_count());
    return later == names_.begin() ? recording_.header.player : move(*std::prev(later)).text;
}

bool History::begins_turn(const RecordedEvent& move) const {
    return move.kind == RecordedEvent::Kind::reply ? recording_.header.is_against(Against::human)
                                                   : move.kind != RecordedEvent::Kind::ticks;
}

bool History::is_full() const {
    // The margins hold one more command and a leave, each with all the ticks that may follow it.
    constexpr std::uint64_t byte_margin = 16 * limits::command_bytes;
    constexpr std::uint64_t tick_margin = 4 * limits::ticks_in_a_row;
    return most_bytes_ > limits::recording_bytes - byte_margin ||
           ticks_ > limits::recording_ticks - tick_margin;
}

void History::note(const RecordedEvent& event, std::size_t index) {
    using enum RecordedEvent::Kind;
    if (event.kind == undo || event.kind == redo) {
        live_turns_ = turns_after(event);
        moves_played_again_ += move_count() + ticks_;
    } else if (event.kind != assist && event.kind != RecordedEvent::Kind::end) {
        note_move(event, index);
    }
    is_assisted_ = is_assisted_ || event.kind == assist ||
                   (event.kind == undo && !recording_.header.undo_is_free);
    if (event.score || event.kind == undo || event.kind == redo) {
        score_ = event.score;
    }
    most_bytes_ += most_bytes_for(event);
}

void History::note_move(const RecordedEvent& event, std::size_t index) {
    if (event.kind == RecordedEvent::Kind::reply && !recording_.header.opponent) {
        throw BadRecording{"line {} is a reply, but the header names no opponent", event.line};
    }
    // A new move ends the chance to redo.
    moves_.resize(move_count());
    turns_.resize(live_turns_);
    names_.erase(std::ranges::lower_bound(names_, moves_.size()), names_.end());

    const auto place = static_cast<std::uint32_t>(moves_.size());
    const bool is_name = event.kind == RecordedEvent::Kind::name;
    if (event.kind == RecordedEvent::Kind::ticks) {
        ticks_ += event.count;
    } else if (is_name && has_name_ready_) {
        // The host gave this answer, and would give it again at once, so undo stops here.
        has_name_ready_ = false;
        turns_.clear();
    } else if (begins_turn(event)) {
        turns_.push_back(place);
        if (is_name && !event.text.empty()) {
            names_.push_back(place);
        }
    }
    moves_.push_back(static_cast<std::uint32_t>(index));
    live_turns_ = turns_.size();
}

std::size_t History::turns_after(const RecordedEvent& rewind) const {
    const bool is_undo = rewind.kind == RecordedEvent::Kind::undo;
    if (is_undo && !can_undo()) {
        throw BadRecording{"line {} is an undo with nothing to take back", rewind.line};
    }
    if (!is_undo && !can_redo()) {
        throw BadRecording{"line {} is a redo with no undo before it", rewind.line};
    }
    return is_undo ? live_turns_ - 1 : live_turns_ + 1;
}

}  // namespace host::recording
