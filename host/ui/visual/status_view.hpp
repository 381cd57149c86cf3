// A frame's named values, with a gauge for each that has a maximum.
#pragma once

#include "core/model.hpp"
#include "ui/visual/text.hpp"

namespace host::ui::visual {

/// Several to a line.
Lines status_strip(const Status& status, int width);

/// One to a line, in columns. The gauges take what the names and values leave, up to `gauge_width`.
Lines status_table(const Status& status, int width, int gauge_width);

}  // namespace host::ui::visual
