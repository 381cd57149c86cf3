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

    [[nodiscard]] Theme theme() const { return theme_; }
    /// The next picture is drawn in it.
    void set_theme(Theme theme) { theme_ = theme; }

    /// Shows a screen and waits for an event other than `redraw`. If keys were typed ahead, it
    /// returns the first and draws nothing.
    ///
    /// A click comes with its target on that screen, and a click on a key's name comes as the key.
    ///
    /// Ctrl-C and Ctrl-D come as `interrupted`, and a hang-up as `closed`. Every later call then
    /// returns the same, so that each open screen closes in turn. While a line is `half_typed`,
    /// Ctrl-D is an ordinary key, as it is in a shell.
    InputEvent next(const Painter& painter, Deadline deadline = {}, bool half_typed = false);

    /// Shows a screen for `delay`, and keeps what happens for next(). A player who types ahead is
    /// in a hurry, so that shortens the delay; an interrupt ends it.
    void show_for(const Painter& painter, std::chrono::milliseconds delay);

    /// Shows a screen, and returns at once. True if Esc or an interrupt has come, and then whatever
    /// was typed ahead is dropped.
    bool take_cancel(const Painter& painter);

    /// Shows a screen, and returns at once. True if next() has one of `keys` ready, or Esc or an
    /// interrupt. Those two do not wait their turn: whatever was typed before them is dropped.
    bool is_pressed(const Painter& painter, std::initializer_list<Key> keys);

    void drop_typed_keys();

    [[nodiscard]] bool is_closed() const { return ending_ == InputEvent::Kind::closed; }
    /// Whether it has been closed or interrupted.
    [[nodiscard]] bool is_ending() const { return ending_.has_value(); }

private:
    struct Click {
        Position position{};
        Clock::time_point time{};
        Region region{};
    };

    /// Returns the picture that is now on show.
    const Canvas& paint(const Painter& painter);
    /// Finds a click's target. False if it should be dropped.
    bool find_target(InputEvent& click, const Painter& painter);
    /// Takes in one event. False if the deadline came first.
    bool receive(Deadline deadline);
    void receive_waiting();

    std::unique_ptr<Surface> surface_;
    Theme theme_ = Theme::automatic;
    std::optional<Canvas> shown_;
    std::deque<InputEvent> waiting_;
    Click last_click_;
    std::optional<InputEvent::Kind> ending_;
};

}  // namespace host::ui::visual
