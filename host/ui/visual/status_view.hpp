// A frame's named values, with a gauge for each that has a maximum.
#pragma once

#include "core/model.hpp"
#include "ui/visual/geometry.hpp"
#include "ui/visual/text.hpp"

namespace host::ui::visual {

/// Several to a line. Where room is short the gauges go, and then the last values give way to
/// their count.
Lines status_strip(const Status& status, Size room);

/// One to a line, in columns. The gauges take what the names and values leave, up to `gauge_width`.
/// If there are too many for that, it is a strip.
Lines status_table(const Status& status, Size room, int gauge_width);

}  // namespace host::ui::visual
