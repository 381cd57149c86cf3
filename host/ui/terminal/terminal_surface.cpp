// A terminal as a surface.
#include "platform/environment.hpp"
#include "platform/interrupts.hpp"
#include "platform/posix/terminal_guard.hpp"
#include "ui/open.hpp"
#include "ui/terminal/key_decoder.hpp"
#include "ui/terminal/screen_writer.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <system_error>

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

/// A terminal that cannot be written to has gone, which the next wait for a key reports.
void send(std::string_view bytes) noexcept {
    try {
        platform::write_output(bytes);
    } catch (const std::system_error&) {
        // Stopping here would lose that wait, which is what suspends the run.
    }
}

class TerminalSurface final : public visual::Surface {
public:
    TerminalSurface() {
        guard_.take_keyboard(terminal_.plain + terminal_.cursor_on + terminal_.leave_screen,
                             terminal_.is_ansi);
        measure();
        // Nothing waits for the answer, which many terminals never give. It arrives among the keys.
        const bool asks_background = abilities_.colour && terminal_.is_ansi;
        send(terminal_.enter_screen + (asks_background ? "\x1b]11;?\x1b\\" : ""));
    }

    ~TerminalSurface() override { leave_screen(); }

    [[nodiscard]] visual::Abilities abilities() const override { return abilities_; }
    [[nodiscard]] visual::Size size() const override { return size_; }

    void present(const visual::Canvas& canvas) override {
        if (!writer_ || canvas.theme() != theme_) {
            theme_ = canvas.theme();
            const TerminalColours colours{abilities_.colour ? terminal_.colours : 0,
                                          decoder_.background()};
            writer_.emplace(terminal_, TerminalPalette{colours, theme_});
        }
        send(writer_->draw(canvas));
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
    /// Takes the terminal's size, and has the next picture drawn from nothing.
    InputEvent measure() {
        const auto [columns, rows] = TerminalGuard::size();
        size_ = columns > 0 && rows > 0 ? visual::Size{columns, rows} : terminal_.size;
        writer_.reset();
        return {InputEvent::Kind::redraw};
    }

    /// A terminal that has only one screen keeps the picture, with its last row for the shell.
    void leave_screen() const {
        send(terminal_.plain + terminal_.move_to.with(size_.height - 1, 0) +
             terminal_.clear_rest_of_row + terminal_.cursor_on + terminal_.leave_screen);
    }

    InputEvent stop() {
        leave_screen();
        guard_.stop_process();
        send(terminal_.enter_screen);
        measure();
        return {InputEvent::Kind::away};
    }

    platform::InterruptScope interrupts_;
    TerminalGuard guard_;
    const Terminfo& terminal_ = terminfo();
    visual::Abilities abilities_{
        .unicode = TerminalGuard::adopt_locale(),
        .colour = terminal_.colours >= 8 && !platform::variable("NO_COLOR")};
    visual::Theme theme_ = visual::Theme::automatic;
    visual::Size size_;
    std::optional<ScreenWriter> writer_;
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
    const terminal::Terminfo& entry = terminal::terminfo();
    if (entry.move_to.pattern.empty() || entry.clear.empty()) {
        return false;
    }
    // Whoever asks while a runner starts has then waited for the locale too.
    platform::posix::TerminalGuard::adopt_locale();
    return true;
}

std::unique_ptr<visual::Surface> open_terminal() {
    return has_capable_terminal() ? std::make_unique<terminal::TerminalSurface>() : nullptr;
}

}  // namespace host::ui
