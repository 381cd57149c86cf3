// All that the screens know of a terminal, a console or a window.
#pragma once

#include "platform/streams.hpp"
#include "ui/visual/canvas.hpp"
#include "ui/visual/input_event.hpp"

namespace host::ui::visual {

/// It catches interrupts for as long as it exists, and leaves the terminal as it found it.
class Surface {
public:
    Surface() = default;
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    Surface(Surface&&) = delete;
    Surface& operator=(Surface&&) = delete;
    virtual ~Surface() = default;

    [[nodiscard]] virtual Abilities abilities() const = 0;

    /// In tiles. It changes only when next() answers `redraw` or `away`.
    [[nodiscard]] virtual Size size() const = 0;

    /// Shows a canvas of that size. Without Abilities::shapes, its tiles and its cursor are all
    /// there is to it. The same canvas may come twice, when the picture is to be drawn afresh.
    virtual void present(const Canvas& canvas) = 0;

    /// Waits for something to happen. What is already waiting comes even if the deadline is past.
    virtual InputEvent next(Deadline deadline) = 0;
};

}  // namespace host::ui::visual
