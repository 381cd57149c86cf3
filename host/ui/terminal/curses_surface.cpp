// A terminal as a surface, through ncursesw.
#include "core/error.hpp"
#include "core/unicode.hpp"
#include "platform/environment.hpp"
#include "platform/interrupts.hpp"
#include "platform/posix/terminal_guard.hpp"
#include "ui/open.hpp"
#include "ui/terminal/key_decoder.hpp"
#include "ui/terminal/palette.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <array>
#include <cwchar>
#include <map>
#include <tuple>

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

// term.h makes a macro of the name of every capability.
#undef columns
#undef lines
#undef tab

namespace host::ui {
namespace terminal {
namespace {

using platform::posix::TerminalGuard;
using visual::InputEvent;

/// How long an escape byte must stay alone to be the Esc key. ESCDELAY sets it, as in any program
/// that uses curses.
std::chrono::milliseconds escape_delay() {
    constexpr unsigned usual_ms = 100;
    const std::string asked = platform::variable("ESCDELAY").value_or("");
    return std::chrono::milliseconds{gamehost::parse_number<unsigned>(asked).value_or(usual_ms)};
}

/// Empty if the terminal lacks it.
std::string capability(const char* name) {
    const char* const value = tigetstr(name);
    return value == nullptr ? "" : value;
}

/// A capability without its padding, such as "$<2>", for sending as it is.
std::string sequence(const char* name) {
    const std::string value = capability(name);
    return value.substr(0, value.find("$<"));
}

/// Whether the terminal follows ECMA-48, and so ignores a request that it does not know. Few
/// entries of terminfo say which of the newer requests it does know.
bool is_ansi() {
    return capability("cup").starts_with("\x1b[");
}

struct Pen {
    attr_t attributes = A_NORMAL;
    short pair = 0;
};

/// Defines a colour pair, if the paint needs one.
Pen make_pen(const Paint& paint) {
    // In the order of Emphasis.
    constexpr std::array<attr_t, 4> emphases{A_NORMAL, A_BOLD, A_DIM, A_REVERSE};
    Pen pen{emphases.at(static_cast<std::size_t>(paint.emphasis))};
    if (paint.ink != Paint::usual || paint.fill != Paint::usual) {
        pen.pair = static_cast<short>(std::max(0, alloc_pair(paint.ink, paint.fill)));
    }
    return pen;
}

class CursesSurface final : public visual::Surface {
public:
    CursesSurface() {
        if (screen_ == nullptr) {
            return;
        }
        guard_.take_keyboard(sequence("sgr0") + sequence("cnorm") + sequence("rmcup"), is_ansi());
        def_prog_mode();
        typeahead(-1);
        // Until it has once left the screen and come back, curses makes a write of every move of
        // the cursor, and not of every frame. With colour on, that would also reset the palette.
        endwin();
        doupdate();
        abilities_.colour = !platform::variable("NO_COLOR") && has_colors() &&
                            start_color() == OK && use_default_colors() == OK && COLORS >= 8;
        measure();
        // Nothing waits for the answer, which many terminals never give. It arrives among the keys.
        if (abilities_.colour && is_ansi()) {
            platform::write_output("\x1b]11;?\x1b\\");
        }
    }

    ~CursesSurface() override {
        if (screen_ != nullptr) {
            endwin();
            delscreen(screen_);
        }
    }

    [[nodiscard]] bool is_open() const { return screen_ != nullptr; }
    [[nodiscard]] visual::Abilities abilities() const override { return abilities_; }
    [[nodiscard]] visual::Size size() const override { return size_; }

    void present(const visual::Canvas& canvas) override {
        if (canvas.theme() != theme_) {
            theme_ = canvas.theme();
            choose_pens();
        }
        const std::span<const visual::Tile> tiles = canvas.tiles();
        shown_.resize(tiles.size());
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (tiles[index] != shown_[index] && !tiles[index].is_covered()) {
                const int place = static_cast<int>(index);
                put({place % size_.width, place / size_.width}, tiles[index]);
            }
        }
        std::ranges::copy(tiles, shown_.begin());
        const std::optional<visual::Point> cursor = canvas.cursor();
        leaveok(stdscr, !cursor);
        if (cursor) {
            wmove(stdscr, cursor->y, cursor->x);
        }
        curs_set(cursor ? 1 : 0);
        wrefresh(stdscr);
    }

    InputEvent next(Deadline deadline) override {
        while (true) {
            if (auto event = decoder_.take()) {
                return event->is(redraw_key) || event->kind == InputEvent::Kind::redraw
                           ? measure()
                           : *std::move(event);
            }
            const auto patience = decoder_.patience();
            const bool may_give_up =
                patience &&
                (!deadline || last_input_ + *patience <= std::max(*deadline, Clock::now()));
            const auto [wakeup, bytes] =
                guard_.wait(may_give_up ? last_input_ + *patience : deadline);
            switch (wakeup) {
                case TerminalGuard::Wakeup::input:
                    decoder_.feed(bytes);
                    last_input_ = Clock::now();
                    break;
                case TerminalGuard::Wakeup::resized: return measure();
                case TerminalGuard::Wakeup::stop_requested: return stop();
                case TerminalGuard::Wakeup::interrupted: return {InputEvent::Kind::interrupted};
                case TerminalGuard::Wakeup::closed: return {InputEvent::Kind::closed};
                case TerminalGuard::Wakeup::timed_out:
                    if (!may_give_up) {
                        return {InputEvent::Kind::timed_out};
                    }
                    decoder_.give_up_waiting();
            }
        }
    }

private:
    /// Takes the palette for what is known of the terminal, and has the next picture drawn in it.
    void choose_pens() {
        // Past 256, a colour's number is an RGB value, apart from the first eight.
        const int colours = COLORS > 256 ? 8 : COLORS;
        palette_ = {{abilities_.colour ? colours : 0, decoder_.background()}, theme_};
        pens_.clear();
        const cchar_t blank = cell_of(L" ", {});
        wbkgrndset(stdscr, &blank);
        shown_.clear();
        wclear(stdscr);
    }

    cchar_t cell_of(const wchar_t* text, const visual::Tile& tile) {
        const auto [pen, is_new] = pens_.try_emplace({tile.style, tile.ink, tile.fill});
        if (is_new) {
            pen->second = make_pen(palette_.paint_of(tile.style, tile.ink, tile.fill));
        }
        cchar_t cell{};
        setcchar(&cell, text, pen->second.attributes, pen->second.pair, nullptr);
        return cell;
    }

    void put(visual::Point point, const visual::Tile& tile) {
        // The layout would shift if the C library, and so curses, gave a glyph another width.
        const int width = display_width(tile.glyph);
        const bool is_known = ::wcwidth(static_cast<wchar_t>(tile.glyph)) == width;
        const std::u32string parts = is_known ? tile.code_points() : U"?";
        const std::wstring text{parts.begin(), parts.end()};
        const cchar_t cell = cell_of(text.c_str(), tile);
        for (int offset = 0; offset < (is_known ? 1 : width); ++offset) {
            mvwadd_wch(stdscr, point.y, point.x + offset, &cell);
        }
    }

    /// Takes the terminal's size, and has the next picture drawn from nothing.
    InputEvent measure() {
        if (const auto [columns, rows] = TerminalGuard::size(); columns > 0 && rows > 0) {
            resize_term(rows, columns);
        }
        size_ = {getmaxx(stdscr), getmaxy(stdscr)};
        choose_pens();
        return {InputEvent::Kind::redraw};
    }

    InputEvent stop() {
        endwin();
        guard_.stop_process();
        measure();
        return {InputEvent::Kind::away};
    }

    // The handlers come first, because curses installs its own where it finds none.
    platform::InterruptScope interrupts_;
    TerminalGuard guard_;
    visual::Abilities abilities_{.unicode = TerminalGuard::adopt_locale()};
    SCREEN* screen_ = newterm(nullptr, stdout, stdin);
    visual::Theme theme_ = visual::Theme::automatic;
    TerminalPalette palette_{{}, theme_};
    std::map<std::tuple<visual::Style, visual::Tone, visual::Tone>, Pen> pens_;
    visual::Size size_;
    std::vector<visual::Tile> shown_;
    KeyDecoder decoder_{escape_delay()};
    Clock::time_point last_input_;
};

}  // namespace
}  // namespace terminal

bool has_capable_terminal() {
    if (!platform::is_terminal(platform::Stream::input) ||
        !platform::is_terminal(platform::Stream::output)) {
        return false;
    }
    if (int error = 0; setupterm(nullptr, fileno(stdout), &error) != OK) {
        throw Error{"There is no terminfo entry for TERM={}.",
                    in_quotes(platform::variable("TERM").value_or(""))};
    }
    const bool answer =
        !terminal::capability("cup").empty() && !terminal::capability("clear").empty();
    del_curterm(cur_term);
    return answer;
}

std::unique_ptr<visual::Surface> open_terminal() {
    if (!has_capable_terminal()) {
        return nullptr;
    }
    auto surface = std::make_unique<terminal::CursesSurface>();
    return surface->is_open() ? std::move(surface) : nullptr;
}

}  // namespace host::ui
