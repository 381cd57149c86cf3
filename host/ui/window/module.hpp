// What the window module exports. The host and the module are built together, so they share C++
// types, but no exception passes between them.
#pragma once

#include "ui/visual/surface.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace host::ui::window {

/// Raised with any change to what this file declares or includes.
inline constexpr std::uint32_t module_version = 8;
inline constexpr const char* module_symbol = "gamehost_window_module";

/// Why there can be no window.
struct Problem {
    std::string message{};
    bool lacks_display = false;
};

struct Module {
    std::uint32_t version;
    /// Opens the window, as a surface that knows nothing of interrupts. If there can be no window,
    /// it returns null and fills in `problem`.
    /// `font_file` is the font that the player asked for, or empty.
    std::unique_ptr<visual::Surface> (*open)(const std::string& font_file,
                                             Problem& problem) noexcept;
};

}  // namespace host::ui::window
