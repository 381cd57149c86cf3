#include "ui/visual/display.hpp"

#include "platform/interrupts.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

constexpr std::size_t most_typed_ahead = 4096;
constexpr std::chrono::milliseconds longest_hurried_delay{15};

}  // namespace

Display::Display(std::unique_ptr<Surface> surface) : surface_{std::move(surface)} {}

InputEvent Display::next(const Painter& painter, Deadline deadline, bool half_typed) {
    if (waiting_.empty()) {
        receive_waiting();
    }
    while (waiting_.empty() && !is_ending()) {
        paint(painter);
        if (!receive(deadline)) {
            return {InputEvent::Kind::timed_out};
        }
    }
    if (!is_ending()) {
        InputEvent event = std::move(waiting_.front());
        waiting_.pop_front();
        if (!event.is(control('c')) && (half_typed || !event.is(control('d')))) {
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
    const auto cancels = [](const InputEvent& event) {
        return event.is(Key::escape) || event.is(control('c'));
    };
    if (is_ending() == was_ending && std::ranges::none_of(waiting_, cancels)) {
        return false;
    }
    waiting_.clear();
    return true;
}

void Display::drop_typed_keys() {
    receive_waiting();
    std::erase_if(waiting_, [](const InputEvent& event) {
        return !event.is(control('c')) && !event.is(control('d'));
    });
}

void Display::paint(const Painter& painter) {
    Canvas canvas{surface_->size(), surface_->abilities(), theme_};
    painter(canvas);
    if (canvas != shown_) {
        surface_->present(canvas);
        shown_ = std::move(canvas);
    }
}

bool Display::receive(Deadline deadline) {
    const InputEvent event = surface_->next(deadline);
    switch (event.kind) {
        case InputEvent::Kind::timed_out: return false;
        case InputEvent::Kind::away: shown_.reset(); [[fallthrough]];
        case InputEvent::Kind::paste:
        case InputEvent::Kind::key: waiting_.push_back(event); break;
        case InputEvent::Kind::redraw: shown_.reset(); break;
        case InputEvent::Kind::closed: ending_ = event.kind; break;
        case InputEvent::Kind::interrupted:
            ending_ = platform::take_interrupt() == platform::Interrupt::hang_up
                          ? InputEvent::Kind::closed
                          : InputEvent::Kind::interrupted;
    }
    return true;
}

void Display::receive_waiting() {
    while (!is_ending() && waiting_.size() < most_typed_ahead && receive(Clock::time_point{})) {
    }
}

}  // namespace host::ui::visual
