// Stored scores as lines of a screen.
#pragma once

#include "scores/row.hpp"
#include "ui/visual/geometry.hpp"
#include "ui/visual/text.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace host::ui::visual {

/// As much as fits of each variant's rows under its name, and then a footnote on marks and dates.
/// The row whose id is `own` stands out, and is the last to be left out.
Lines score_table(const std::vector<scores::Row>& rows, Size room,
                  std::optional<std::int64_t> own = {});

}  // namespace host::ui::visual
