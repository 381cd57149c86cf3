#include "ui/visual/display.hpp"

#include "platform/interrupts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace host::ui::visual {
namespace {

constexpr std::size_t most_typed_ahead = 4096;
constexpr std::chrono::milliseconds longest_hurried_delay{15};
constexpr std::chrono::milliseconds double_click_time{400};

bool cancels(const InputEvent& event) {
    return event.is(Key::escape) || event.is(control('c'));
}

}  // namespace

Display::Display(std::unique_ptr<Surface> surface) : surface_{std::move(surface)} {}

InputEvent Display::next(const Painter& painter, Deadline deadline, bool half_typed) {
    if (waiting_.empty()) {
        receive_waiting();
    }
    while (!is_ending()) {
        if (waiting_.empty()) {
            paint(painter);
            if (!receive(deadline)) {
                return {InputEvent::Kind::timed_out};
            }
            continue;
        }
        InputEvent event = std::move(waiting_.front());
        waiting_.pop_front();
        if (event.is(control('c')) || (!half_typed && event.is(control('d')))) {
            break;
        }
        if (!event.is_click() || find_target(event, painter)) {
            return event;
        }
    }
    ending_ = ending_.value_or(InputEvent::Kind::interrupted);
    return {*ending_};
}

void Display::show_for(const Painter& painter, std::chrono::milliseconds delay) {
    if (delay.count() == 0) {
        return;
    }
    const Clock::time_point start = Clock::now();
    receive_waiting();
    while (!is_ending()) {
        paint(painter);
        const auto shown_for = waiting_.empty() ? delay : std::min(delay, longest_hurried_delay);
        if (waiting_.size() >= most_typed_ahead || !receive(start + shown_for)) {
            return;
        }
    }
}

bool Display::take_cancel(const Painter& painter) {
    const bool was_ending = is_ending();
    receive_waiting();
    if (!is_closed()) {
        paint(painter);
    }
    if (is_ending() == was_ending && std::ranges::none_of(waiting_, cancels)) {
        return false;
    }
    waiting_.clear();
    return true;
}

bool Display::is_pressed(const Painter& painter, std::initializer_list<Key> keys) {
    receive_waiting();
    if (is_ending()) {
        return true;
    }
    paint(painter);
    if (const auto cancel = std::ranges::find_if(waiting_, cancels); cancel != waiting_.end()) {
        waiting_.erase(waiting_.begin(), cancel);
        return true;
    }
    return !waiting_.empty() &&
           std::ranges::any_of(keys, [&](Key key) { return waiting_.front().is(key); });
}

void Display::drop_typed_keys() {
    receive_waiting();
    std::erase_if(waiting_, [](const InputEvent& event) {
        return !event.is(control('c')) && !event.is(control('d'));
    });
}

const Canvas& Display::paint(const Painter& painter) {
    Canvas canvas{surface_->size(), surface_->abilities(), theme_};
    painter(canvas);
    if (!shown_ || canvas != *shown_) {
        surface_->present(canvas);
        shown_ = std::move(canvas);
    }
    return *shown_;
}

bool Display::find_target(InputEvent& click, const Painter& painter) {
    // A click that waited its turn must not name a row or a cell of a screen that has gone.
    const Canvas& canvas = paint(painter);
    const Click now{click.position, Clock::now(), canvas.region_at(click.position)};
    const Click before = std::exchange(last_click_, now);
    // The second half of a double click must not choose what the first half has just put there.
    if (now.time - before.time < double_click_time && now.region != before.region &&
        std::hypot(now.position.x - before.position.x, now.position.y - before.position.y) < 0.5) {
        return false;
    }
    click.target = canvas.target_at(click.position);
    if (const auto key = click.clicked<Key>()) {
        click = {InputEvent::Kind::key, *key};
    }
    return true;
}

bool Display::receive(Deadline deadline) {
    const InputEvent event = surface_->next(deadline);
    switch (event.kind) {
        case InputEvent::Kind::timed_out: return false;
        case InputEvent::Kind::redraw: shown_.reset(); break;
        case InputEvent::Kind::closed: ending_ = event.kind; break;
        case InputEvent::Kind::interrupted:
            ending_ = platform::take_interrupt() == platform::Interrupt::hang_up
                          ? InputEvent::Kind::closed
                          : InputEvent::Kind::interrupted;
            break;
        case InputEvent::Kind::away: shown_.reset(); [[fallthrough]];
        default: waiting_.push_back(event);
    }
    return true;
}

void Display::receive_waiting() {
    while (!is_ending() && waiting_.size() < most_typed_ahead && receive(Clock::time_point{})) {
    }
}

}  // namespace host::ui::visual
