// A surface as the screens use it: it repaints by itself, and keeps what is typed ahead.
#pragma once

#include "ui/visual/surface.hpp"

#include <chrono>
#include <deque>
#include <functional>
#include <memory>

namespace host::ui::visual {

/// Draws a screen on a blank canvas of any size.
using Painter = std::function<void(Canvas&)>;

class Display {
public:
    explicit Display(std::unique_ptr<Surface> surface);

    [[nodiscard]] Abilities abilities() const { return surface_->abilities(); }

    /// Shows a screen, unless keys are waiting, until there is an event other than `redraw`. Ctrl-C
    /// and Ctrl-D come as `interrupted`, and a hang-up as `closed`. Either is then the answer for
    /// good, so that it closes every screen in turn. But in a `half_typed` line Ctrl-D is a key, as
    /// in a shell.
    InputEvent next(const Painter& painter, Deadline deadline = {}, bool half_typed = false);

    /// Shows a screen for `delay`, and keeps what happens for next(). A player who types ahead is
    /// in a hurry, so that shortens the delay; an interrupt ends it.
    void show_for(const Painter& painter, std::chrono::milliseconds delay);

    void drop_typed_keys();

    [[nodiscard]] bool is_closed() const { return ending_ == InputEvent::Kind::closed; }
    /// Closed or interrupted.
    [[nodiscard]] bool is_ending() const { return ending_.has_value(); }

private:
    void paint(const Painter& painter);
    /// Takes in one event. False if the deadline came first.
    bool receive(Deadline deadline);
    void receive_waiting();

    std::unique_ptr<Surface> surface_;
    std::optional<Canvas> shown_;
    std::deque<InputEvent> waiting_;
    std::optional<InputEvent::Kind> ending_;
};

}  // namespace host::ui::visual
