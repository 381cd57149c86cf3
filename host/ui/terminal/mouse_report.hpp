// The mouse, from the reports that a terminal sends.
#pragma once

#include "ui/visual/input_event.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace host::ui::terminal {

/// A terminal that lacks decimal reports sends this, and then three bytes that may be anything.
inline constexpr std::string_view old_mouse_report = "\x1b[M";
inline constexpr std::size_t old_mouse_report_bytes = 6;

/// The click or the turn of the wheel that a whole sequence reports, if it is either.
std::optional<visual::InputEvent> mouse_event_of(std::string_view sequence);

}  // namespace host::ui::terminal
