#include "play/replay.hpp"

namespace host::play {
namespace {

/// How many steps an event makes that there is something to see of.
std::size_t steps_of(const Event& event) {
    return event.kind == Event::Kind::assist || event.kind == Event::Kind::end ? 0 : event.count;
}

Arrival arrival_by(const Event& event) {
    switch (event.kind) {
        case Event::Kind::ticks: return Arrival::tick;
        case Event::Kind::undo:
        case Event::Kind::redo: return Arrival::rewind;
        default: return Arrival::command;
    }
}

/// A recording has no times in it, so a replay keeps the game's pace and makes up the player's.
std::chrono::milliseconds pause_before(const Event& event, const Run& run) {
    constexpr std::uint32_t thinking_ms = 400;
    if (event.kind == Event::Kind::ticks) {
        const Next next = run.step().next;
        return std::chrono::milliseconds{next.ticks() ? next.delay_ms : run.game().tick_period_ms};
    }
    return std::chrono::milliseconds{
        run.game().is_real_time() || run.prompt_is_answered() ? 0 : thinking_ms};
}

}  // namespace

bool replay(Run& run, std::span<const Event> events, FrontEnd& front_end) {
    Playback playback;
    for (const Event& event : events) {
        playback.total += steps_of(event);
    }
    const auto show = [&](Arrival arrival) {
        View view = run.view(arrival);
        view.can_undo = false;
        view.can_redo = false;
        view.playback = playback;
        front_end.show(view);
    };

    for (; !events.empty() && events[0].kind == Event::Kind::assist; events = events.subspan(1)) {
        run.apply(events[0]);
    }
    show(Arrival::start);
    for (const Event& event : events) {
        if (steps_of(event) == 0) {
            run.apply(event);
        }
        for (std::size_t step = 0; step < steps_of(event); ++step) {
            if (!front_end.hold(pause_before(event, run))) {
                return false;
            }
            run.apply({event.kind, event.text, 1, event.line});
            ++playback.done;
            show(arrival_by(event));
        }
    }
    return true;
}

}  // namespace host::play
