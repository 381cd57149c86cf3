// A Windows console as a surface, through the console API.
#include "platform/environment.hpp"
#include "platform/interrupts.hpp"
#include "platform/windows/waiting.hpp"
#include "ui/terminal/console_keys.hpp"
#include "ui/visual/keys.hpp"
#include "ui/visual/open.hpp"
#include "ui/visual/palette.hpp"
#include "ui/visual/visual_interface.hpp"

#include <algorithm>
#include <vector>

namespace host::ui {
namespace terminal {
namespace {

namespace windows = platform::windows;
using visual::Event;
using visual::Style;

// A cell's attributes are its ink's colour, and four bits higher its background's.
constexpr WORD ink_bits = 0x0f;
constexpr WORD background_bits = 0xf0;

/// The console has red and blue the other way round.
WORD console_colour(int ansi) {
    const auto colour = static_cast<unsigned>(ansi);
    return static_cast<WORD>((colour & 0b1010U) | (colour & 1U) << 2U | (colour & 4U) >> 2U);
}

/// `usual` are the attributes of the console's own text.
WORD attributes_of(Style style, WORD usual, bool has_colour) {
    const visual::Paint paint = visual::paint_of(style);
    const unsigned ink = usual & ink_bits;
    const unsigned background = usual & background_bits;
    if (has_colour && paint.basic != visual::Paint::usual) {
        const unsigned colour = console_colour(paint.basic);
        return static_cast<WORD>(paint.is_solid ? colour << 4U : background | colour);
    }
    if (style == Style::selected || style == Style::player) {
        return static_cast<WORD>(ink << 4U | background >> 4U);
    }
    const bool is_dark = (background & BACKGROUND_INTENSITY) == 0 && background != 0x70;
    return static_cast<WORD>(background | ink |
                             (paint.is_bold && is_dark ? FOREGROUND_INTENSITY : 0U));
}

/// A cell holds one unit of UTF-16, so marks are dropped and a glyph that needs two units is "?".
std::vector<CHAR_INFO> cells_of(std::span<const visual::Tile> row, WORD usual, bool has_colour) {
    std::vector<CHAR_INFO> cells;
    for (const visual::Tile& tile : row) {
        if (!tile.is_covered() || cells.empty()) {
            const wchar_t glyph = tile.glyph <= 0xffff ? static_cast<wchar_t>(tile.glyph) : L'?';
            cells.push_back({{glyph}, attributes_of(tile.style, usual, has_colour)});
            continue;
        }
        CHAR_INFO right_half = cells.back();
        if (right_half.Char.UnicodeChar != L'?') {
            cells.back().Attributes |= COMMON_LVB_LEADING_BYTE;
            right_half.Attributes |= COMMON_LVB_TRAILING_BYTE;
        }
        cells.push_back(right_half);
    }
    return cells;
}

COORD coordinates(int x, int y) {
    return {static_cast<SHORT>(x), static_cast<SHORT>(y)};
}

/// It draws on a screen buffer of its own. However the process ends, the console then goes back to
/// the one with the shell's text.
class ConsoleSurface final : public visual::Surface {
public:
    explicit ConsoleSurface(windows::Handle screen) : screen_{std::move(screen)} {
        CONSOLE_SCREEN_BUFFER_INFO facts{};
        GetConsoleScreenBufferInfo(shell_screen_, &facts);
        usual_ = facts.wAttributes;
        GetConsoleMode(keyboard_, &shell_mode_);
        SetConsoleMode(keyboard_, ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT);
        SetConsoleActiveScreenBuffer(screen_.get());
        measure();
    }

    ConsoleSurface(const ConsoleSurface&) = delete;
    ConsoleSurface& operator=(const ConsoleSurface&) = delete;
    ConsoleSurface(ConsoleSurface&&) = delete;
    ConsoleSurface& operator=(ConsoleSurface&&) = delete;

    ~ConsoleSurface() override {
        SetConsoleActiveScreenBuffer(shell_screen_);
        SetConsoleMode(keyboard_, shell_mode_);
    }

    [[nodiscard]] visual::Abilities abilities() const override { return abilities_; }
    [[nodiscard]] visual::Size size() const override { return size_; }

    void present(const visual::Canvas& canvas) override {
        const std::span<const visual::Tile> tiles = canvas.tiles();
        const auto width = static_cast<std::size_t>(size_.width);
        for (int y = 0; y < size_.height; ++y) {
            const std::size_t start = static_cast<std::size_t>(y) * width;
            const auto row = tiles.subspan(start, width);
            if (shown_.empty() ||
                !std::ranges::equal(row, std::span{shown_}.subspan(start, width))) {
                write_row(y, row);
            }
        }
        shown_.assign(tiles.begin(), tiles.end());
        place_cursor(canvas.cursor());
    }

    Event next(Deadline deadline) override {
        while (repeats_ == 0) {
            switch (windows::wait_for(keyboard_, deadline)) {
                case windows::Woken::timed_out: return {Event::Kind::timed_out};
                case windows::Woken::interrupted: return {Event::Kind::interrupted};
                case windows::Woken::ready: break;
            }
            INPUT_RECORD record{};
            DWORD count = 0;
            if (ReadConsoleInputW(keyboard_, &record, 1, &count) == FALSE) {
                return {Event::Kind::closed};
            }
            if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) {
                return measure();
            }
            const KEY_EVENT_RECORD& stroke = record.Event.KeyEvent;
            if (const auto key =
                    record.EventType == KEY_EVENT ? keys_.take(stroke) : std::nullopt) {
                key_ = *key;
                repeats_ = std::max<int>(stroke.wRepeatCount, 1);
            }
        }
        --repeats_;
        return key_ == visual::redraw_key ? measure() : Event{Event::Kind::key, key_};
    }

private:
    void write_row(int y, std::span<const visual::Tile> row) {
        const std::vector<CHAR_INFO> cells = cells_of(row, usual_, abilities_.colour);
        const COORD last = coordinates(corner_.X + size_.width - 1, corner_.Y + y);
        SMALL_RECT area{corner_.X, last.Y, last.X, last.Y};
        WriteConsoleOutputW(screen_.get(), cells.data(), coordinates(size_.width, 1), {0, 0},
                            &area);
    }

    void place_cursor(std::optional<visual::Point> cursor) {
        if (cursor) {
            SetConsoleCursorPosition(screen_.get(),
                                     coordinates(corner_.X + cursor->x, corner_.Y + cursor->y));
        }
        const CONSOLE_CURSOR_INFO look{.dwSize = 25, .bVisible = cursor ? TRUE : FALSE};
        SetConsoleCursorInfo(screen_.get(), &look);
    }

    /// Takes the size of the part of the buffer that shows, and has the next picture drawn in full.
    Event measure() {
        CONSOLE_SCREEN_BUFFER_INFO facts{};
        GetConsoleScreenBufferInfo(screen_.get(), &facts);
        const SMALL_RECT window = facts.srWindow;
        corner_ = {window.Left, window.Top};
        size_ = {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
        shown_.clear();
        return {Event::Kind::redraw};
    }

    platform::InterruptScope interrupts_;
    HANDLE keyboard_ = GetStdHandle(STD_INPUT_HANDLE);
    HANDLE shell_screen_ = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD shell_mode_ = 0;
    WORD usual_ = 0;
    windows::Handle screen_;
    visual::Abilities abilities_{.colour = !platform::variable("NO_COLOR")};
    COORD corner_{};
    visual::Size size_;
    std::vector<visual::Tile> shown_;
    ConsoleKeys keys_;
    /// A key that is held down comes as one event with a count.
    visual::Key key_{};
    int repeats_ = 0;
};

}  // namespace
}  // namespace terminal

std::unique_ptr<Interface> open_terminal() {
    if (!platform::is_terminal(platform::Stream::input) ||
        !platform::is_terminal(platform::Stream::output) || platform::variable("TERM") == "dumb") {
        return nullptr;
    }
    platform::windows::Handle screen = platform::windows::adopt(
        CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                  nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr));
    if (!screen) {
        return nullptr;
    }
    return visual::make_interface(std::make_unique<terminal::ConsoleSurface>(std::move(screen)));
}

}  // namespace host::ui
