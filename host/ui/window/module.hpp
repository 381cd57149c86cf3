// All that passes between the host and its window module: one table of functions, and plain data.
// The two are built together, but may not share an allocator, and no exception crosses.
#pragma once

#include "platform/fonts.hpp"
#include "ui/visual/geometry.hpp"
#include "ui/visual/input_event.hpp"
#include "ui/visual/tile.hpp"

#include <gamehost/board.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace host::ui::window {

/// Raised with any change to what this file declares or includes.
inline constexpr std::uint32_t module_version = 3;
inline constexpr const char* module_symbol = "gamehost_window_module";

/// A tile's height over its width.
inline constexpr double tile_aspect = 2.2;

/// A visual::BoardPicture.
struct BoardData {
    visual::Rect area{};
    visual::Size squares{};
    const gamehost::Cell* cells = nullptr;
    /// Null, or one for each column.
    const char32_t* column_labels = nullptr;
    const char32_t* row_labels = nullptr;
    int label_width = 0;
};

/// A visual::Canvas. Its pointers hold during the call.
struct Picture {
    visual::Size size{};
    const visual::Tile* tiles = nullptr;
    const visual::Rect* panels = nullptr;
    std::size_t panel_count = 0;
    const visual::Point* cursor = nullptr;
    const BoardData* boards = nullptr;
    std::size_t board_count = 0;
};

struct FontFiles {
    /// The one that the player asked for, or null.
    const char* chosen = nullptr;
    platform::UsualFonts usual{};
};

/// Whole sentences, and a terminating zero.
using Problem = std::array<char, 1024>;

class Window;

struct Module {
    std::uint32_t version;
    /// Null, with `problem` filled in, if there can be no window.
    Window* (*open)(const FontFiles* fonts, Problem* problem) noexcept;
    void (*close)(Window* window) noexcept;
    // As for a visual::Surface, except that interrupts are the host's business.
    visual::Size (*size)(const Window* window) noexcept;
    void (*present)(Window* window, const Picture* picture) noexcept;
    visual::InputEvent (*next)(Window* window, int timeout_ms) noexcept;
};

}  // namespace host::ui::window
