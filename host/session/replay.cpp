#include "session/replay.hpp"

#include "core/limits.hpp"

#include <algorithm>

namespace host::session {
namespace {

/// How many steps an event makes that there is something to see of.
std::size_t steps_of(const RecordedEvent& event) {
    using enum RecordedEvent::Kind;
    return event.kind == assist || event.kind == end ? 0 : event.count;
}

Cause cause_of(const RecordedEvent& event, const Run& before) {
    switch (event.kind) {
        case RecordedEvent::Kind::ticks: return Cause::tick;
        case RecordedEvent::Kind::undo:
        case RecordedEvent::Kind::redo: return Cause::rewind;
        default:
            return before.is_computers_turn() && event.kind == RecordedEvent::Kind::reply
                       ? Cause::reply
                       : Cause::command;
    }
}

}  // namespace

Replay::Replay(runner::Runner runner, const recording::History& recorded)
    : recording_{recorded.recording()}, run_{std::move(runner), Recording{recording_.header}} {
    if (!run_.checkpoints().is_in_use() &&
        recorded.moves_played_again() > limits::moves_played_again) {
        throw recording::BadRecording{"its undos would play more than the limit of {} moves again",
                                      limits::moves_played_again};
    }
    for (const RecordedEvent& event : recording_.events) {
        playback_.total += steps_of(event);
    }
    if (!is_done()) {
        pass_unseen_events();
    }
}

View Replay::view() const {
    View view = run_.view(cause_);
    view.can_undo = false;
    view.can_redo = false;
    view.can_hint = false;
    view.playback = playback_;
    return view;
}

std::chrono::milliseconds Replay::delay() const {
    // A recording has no times in it, so a replay keeps the game's pace and makes up the player's.
    constexpr std::uint32_t thinking_ms = 400;
    if (recording_.events[next_].kind == RecordedEvent::Kind::ticks) {
        const Next next = run_.step().next;
        return std::chrono::milliseconds{next.ticks() ? next.delay_ms : run_.game().tick_period_ms};
    }
    return std::chrono::milliseconds{
        run_.game().is_real_time() || run_.prompt_is_answered() ? 0 : thinking_ms};
}

void Replay::step() {
    was_shown_.push_back(delay().count() > 0 || !run_.step().next.ticks());
    const RecordedEvent event = recording_.events[next_];
    cause_ = cause_of(event, run_);
    run_.apply({event.kind, event.text, 1, event.line});
    ++playback_.done;
    if (++given_ == event.count) {
        given_ = 0;
        ++next_;
    }
    if (!is_done()) {
        pass_unseen_events();
    }
}

void Replay::step_back() {
    const auto latest = std::find(was_shown_.rbegin(), was_shown_.rend(), true);
    if (latest == was_shown_.rend()) {
        return;
    }
    stand_at(static_cast<std::size_t>(was_shown_.rend() - latest) - 1);
}

void Replay::skip_to(std::size_t place) {
    // The last step is taken by itself, so that the view says what led to it.
    if (place > playback_.done + 1) {
        stand_at(place - 1);
    }
    if (place > playback_.done) {
        step();
    }
}

void Replay::stand_at(std::size_t place) {
    was_shown_.resize(place, true);
    playback_.done = place;
    Recording so_far{recording_.header};
    std::size_t steps_left = playback_.done;
    for (next_ = 0; steps_of(recording_.events[next_]) <= steps_left; ++next_) {
        steps_left -= steps_of(recording_.events[next_]);
        so_far.add(recording_.events[next_]);
    }
    given_ = static_cast<std::uint32_t>(steps_left);
    if (given_ > 0) {
        so_far.add({.kind = RecordedEvent::Kind::ticks, .count = given_});
    }
    run_ = Run{run_.runner().fresh(), std::move(so_far)};
    cause_ = Cause::rewind;
}

void Replay::close() {
    pass_unseen_events();
    run_.runner().close();
}

void Replay::pass_unseen_events() {
    for (; next_ < recording_.events.size() && steps_of(recording_.events[next_]) == 0; ++next_) {
        run_.apply(recording_.events[next_]);
    }
}

}  // namespace host::session
