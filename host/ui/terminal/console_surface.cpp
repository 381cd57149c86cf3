// A Windows console as a surface, through the console API.
#include "platform/environment.hpp"
#include "platform/interrupts.hpp"
#include "platform/windows/waiting.hpp"
#include "ui/open.hpp"
#include "ui/terminal/console_cells.hpp"
#include "ui/terminal/console_keys.hpp"
#include "ui/terminal/console_mouse.hpp"

#include <algorithm>
#include <vector>

namespace host::ui {
namespace terminal {
namespace {

namespace windows = platform::windows;
using visual::InputEvent;

COORD coordinates(int x, int y) {
    return {static_cast<SHORT>(x), static_cast<SHORT>(y)};
}

/// It draws on a screen buffer of its own. However the process ends, the console then goes back to
/// the one with the shell's text.
class ConsoleSurface final : public visual::Surface {
public:
    explicit ConsoleSurface(windows::Handle screen) : screen_{std::move(screen)} {
        GetConsoleMode(keyboard_, &shell_mode_);
        // The extended flags turn off Quick Edit, which would keep the mouse for selecting text.
        SetConsoleMode(keyboard_, ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT |
                                      ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS);
        // Until something reads the keyboard, Wine's terminal echoes keys over the picture.
        INPUT_RECORD unread{};
        DWORD count = 0;
        PeekConsoleInputW(keyboard_, &unread, 1, &count);
        SetConsoleActiveScreenBuffer(screen_.get());
        measure();
    }

    ~ConsoleSurface() override {
        // Wine does not paint the shell's buffer again, so it would keep the picture and its
        // cursor.
        visual::Canvas blank{size_, abilities_};
        blank.set_cursor({});
        present(blank);
        SetConsoleActiveScreenBuffer(shell_screen_);
        SetConsoleMode(keyboard_, shell_mode_);
    }

    [[nodiscard]] visual::Abilities abilities() const override { return abilities_; }
    [[nodiscard]] visual::Size size() const override { return size_; }

    void present(const visual::Canvas& canvas) override {
        if (canvas.theme() != theme_) {
            theme_ = canvas.theme();
            shown_.clear();
        }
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

    InputEvent next(Deadline deadline) override {
        while (repeats_ == 0) {
            switch (windows::wait_for(keyboard_, deadline)) {
                case windows::Woken::timed_out: return {InputEvent::Kind::timed_out};
                case windows::Woken::interrupted: return {InputEvent::Kind::interrupted};
                case windows::Woken::ready: break;
            }
            INPUT_RECORD record{};
            DWORD count = 0;
            if (ReadConsoleInputW(keyboard_, &record, 1, &count) == FALSE) {
                return {InputEvent::Kind::closed};
            }
            if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) {
                return measure();
            }
            if (auto pointed = record.EventType == MOUSE_EVENT
                                   ? mouse_.take(record.Event.MouseEvent, corner_)
                                   : std::nullopt) {
                return *std::move(pointed);
            }
            const KEY_EVENT_RECORD& stroke = record.Event.KeyEvent;
            if (const auto key =
                    record.EventType == KEY_EVENT ? keys_.take(stroke) : std::nullopt) {
                key_ = *key;
                repeats_ = std::max<int>(stroke.wRepeatCount, 1);
            }
        }
        --repeats_;
        return key_.is(redraw_key) ? measure() : key_;
    }

private:
    void write_row(int y, std::span<const visual::Tile> row) {
        const std::vector<CHAR_INFO> cells = cells_of(row, look_, theme_);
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
    InputEvent measure() {
        CONSOLE_SCREEN_BUFFER_INFO facts{};
        GetConsoleScreenBufferInfo(screen_.get(), &facts);
        const SMALL_RECT window = facts.srWindow;
        corner_ = {window.Left, window.Top};
        size_ = {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
        shown_.clear();
        return {InputEvent::Kind::redraw};
    }

    platform::InterruptScope interrupts_;
    HANDLE keyboard_ = GetStdHandle(STD_INPUT_HANDLE);
    HANDLE shell_screen_ = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD shell_mode_ = 0;
    windows::Handle screen_;
    ConsoleLook look_ = look_of(screen_.get());
    visual::Abilities abilities_{.colour = look_.colours.count > 0};
    visual::Theme theme_ = visual::Theme::automatic;
    COORD corner_{};
    visual::Size size_;
    std::vector<visual::Tile> shown_;
    ConsoleKeys keys_;
    ConsoleMouse mouse_;
    /// A key that is held down comes as one event with a count.
    InputEvent key_;
    int repeats_ = 0;
};

}  // namespace
}  // namespace terminal

bool has_capable_terminal() {
    return platform::is_terminal(platform::Stream::input) &&
           platform::is_terminal(platform::Stream::output) && platform::variable("TERM") != "dumb";
}

std::unique_ptr<visual::Surface> open_terminal() {
    if (!has_capable_terminal()) {
        return nullptr;
    }
    platform::windows::Handle screen = platform::windows::adopt(
        CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                  nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr));
    if (!screen) {
        return nullptr;
    }
    return std::make_unique<terminal::ConsoleSurface>(std::move(screen));
}

}  // namespace host::ui
