#include "support/pseudo_terminal.hpp"

#include "core/unicode.hpp"
#include "platform/posix/descriptor.hpp"
#include "support/spawn_posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <vterm.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace test {
namespace {

constexpr std::chrono::milliseconds longest_wait{60'000};

/// libvterm 0.1 cannot be made narrower than a wide character, nor lower than a scrolling region.
constexpr int least_extent = 2;

winsize window_size(int columns, int rows) {
    return {static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
}

Command with_terminal_defaults(Command command) {
    command.environment.insert({{"TERM", "tmux-256color"},
                                {"LC_ALL", "C.UTF-8"},
                                {"NO_COLOR", ""},
                                {"ESCDELAY", "10"},
                                {"LINES", ""},
                                {"COLUMNS", ""}});
    return command;
}

int colour_number(const VTermColor& colour) {
    return VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx : -1;
}

bool are_same_modes(const termios& one, const termios& other) {
    return one.c_iflag == other.c_iflag && one.c_oflag == other.c_oflag &&
           one.c_lflag == other.c_lflag && std::ranges::equal(one.c_cc, other.c_cc);
}

/// Whether a program is in the middle of a write to the terminal. Linux locks a terminal for the
/// whole of each write, and refuses one that would have to wait, even an empty one.
bool is_being_written(int master) {
    const host::platform::posix::Descriptor slave{
        open(ptsname(master), O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)};
    return write(slave.get(), "", 0) < 0 && errno == EAGAIN;
}

}  // namespace

struct PseudoTerminal::State {
    State(int columns, int rows) : emulator{vterm_new(rows, columns), vterm_free} {
        callbacks.settermprop = [](VTermProp property, VTermValue* value, void* user) {
            auto& state = *static_cast<State*>(user);
            if (property == VTERM_PROP_ALTSCREEN) {
                state.is_on_alternate_screen = value->boolean != 0;
            }
            return 1;
        };
        vterm_set_utf8(emulator.get(), 1);
        vterm_screen_set_callbacks(screen(), &callbacks, this);
        vterm_screen_enable_altscreen(screen(), 1);
        vterm_screen_reset(screen(), 1);
    }

    [[nodiscard]] VTermScreen* screen() const { return vterm_obtain_screen(emulator.get()); }

    /// Just past the bottom right corner.
    [[nodiscard]] Place extent() const {
        Place place;
        vterm_get_size(emulator.get(), &place.row, &place.column);
        return place;
    }

    std::unique_ptr<VTerm, void (*)(VTerm*)> emulator;
    VTermScreenCallbacks callbacks{};
    bool is_on_alternate_screen = false;

    host::platform::posix::Descriptor master;
    termios first_modes{};
    pid_t id = 0;
    bool is_running = true;
    bool has_output_ended = false;
    std::string output;
};

PseudoTerminal::PseudoTerminal(const Command& command, int columns, int rows)
    : state_{std::make_unique<State>(columns, rows)} {
    const winsize size = window_size(columns, rows);
    int master = -1;
    int slave_end = -1;
    if (openpty(&master, &slave_end, nullptr, nullptr, &size) != 0) {
        throw std::runtime_error{"cannot open a pseudo-terminal"};
    }
    state_->master = host::platform::posix::Descriptor{master};
    const host::platform::posix::Descriptor slave{slave_end};
    fcntl(master, F_SETFD, FD_CLOEXEC);
    fcntl(slave.get(), F_SETFD, FD_CLOEXEC);
    tcgetattr(master, &state_->first_modes);
    state_->id = spawn_on_terminal(with_terminal_defaults(command), ptsname(master));
}

PseudoTerminal::~PseudoTerminal() {
    if (state_->is_running) {
        kill(state_->id, SIGKILL);
        waitpid(state_->id, nullptr, 0);
    }
}

int PseudoTerminal::id() const {
    return state_->id;
}

void PseudoTerminal::type(std::string_view bytes) {
    if (write(state_->master.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
        throw std::runtime_error{"cannot type on a pseudo-terminal"};
    }
}

void PseudoTerminal::click(Place place, Button button) {
    const std::string report = "\x1b[<" + std::to_string(static_cast<int>(button)) + ";" +
                               std::to_string(place.column + 1) + ";" +
                               std::to_string(place.row + 1);
    type(report + "M" + report + "m");
}

void PseudoTerminal::resize(int columns, int rows) {
    vterm_set_size(state_->emulator.get(), std::max(rows, least_extent),
                   std::max(columns, least_extent));
    const winsize size = window_size(columns, rows);
    ioctl(state_->master.get(), TIOCSWINSZ, &size);
}

void PseudoTerminal::hang_up() {
    state_->master = {};
    state_->has_output_ended = true;
}

bool PseudoTerminal::receive(std::chrono::milliseconds patience) {
    pollfd watched{state_->master.get(), POLLIN, 0};
    if (state_->has_output_ended || poll(&watched, 1, static_cast<int>(patience.count())) <= 0) {
        return false;
    }
    std::array<char, 4096> buffer{};
    const ssize_t count = read(watched.fd, buffer.data(), buffer.size());
    if (count <= 0) {
        state_->has_output_ended = true;
        return false;
    }
    state_->output.append(buffer.data(), static_cast<std::size_t>(count));
    vterm_input_write(state_->emulator.get(), buffer.data(), static_cast<std::size_t>(count));
    return true;
}

void PseudoTerminal::receive_rest_of_write() {
    for (bool is_whole = false; !is_whole && !state_->has_output_ended;) {
        const bool is_writing = is_being_written(state_->master.get());
        is_whole = !receive(std::chrono::milliseconds{is_writing ? 1 : 0}) && !is_writing;
    }
}

void PseudoTerminal::await(const std::function<bool()>& is_met, std::string_view what) {
    // Not all that is awaited comes with output.
    constexpr std::chrono::milliseconds look_period{20};
    const auto deadline = std::chrono::steady_clock::now() + longest_wait;
    while (!is_met()) {
        if (state_->has_output_ended || std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error{"waited in vain for " + std::string{what} + ", and saw:\n" +
                                     screen()};
        }
        if (receive(look_period)) {
            receive_rest_of_write();
        }
    }
}

void PseudoTerminal::await(std::string_view text) {
    await([&] { return shows(text); }, host::in_quotes(text));
}

void PseudoTerminal::await_absence(std::string_view text) {
    await([&] { return !shows(text); }, "the end of " + host::in_quotes(text));
}

int PseudoTerminal::wait() {
    await([&] { return state_->has_output_ended; }, "the program to exit");
    int status = 0;
    waitpid(state_->id, &status, 0);
    state_->is_running = false;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

const std::string& PseudoTerminal::output() const {
    return state_->output;
}

std::string PseudoTerminal::screen() const {
    const Place extent = state_->extent();
    std::string text;
    for (int row = 0; row < extent.row; ++row) {
        for (int column = 0; column < extent.column; ++column) {
            text += cell({column, row}).text;
        }
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    }
    return text;
}

bool PseudoTerminal::shows(std::string_view text) const {
    return screen().find(text) != std::string::npos;
}

PseudoTerminal::Place PseudoTerminal::find(std::string_view text) const {
    const std::string all = screen();
    const std::size_t found = all.find(text);
    if (found == std::string::npos) {
        throw std::runtime_error{host::in_quotes(text) + " is not on the screen:\n" + all};
    }
    const std::string_view before = std::string_view{all}.substr(0, found);
    return {host::display_width(before.substr(before.rfind('\n') + 1)),
            static_cast<int>(std::ranges::count(before, '\n'))};
}

PseudoTerminal::Cell PseudoTerminal::cell(Place place) const {
    constexpr auto right_half = static_cast<std::uint32_t>(-1);
    VTermScreenCell found{};
    vterm_screen_get_cell(state_->screen(), {place.row, place.column}, &found);
    std::u32string characters{std::begin(found.chars), std::ranges::find(found.chars, 0U)};
    if (found.chars[0] == right_half) {
        characters.clear();
    } else if (characters.empty()) {
        characters = U" ";
    }
    return {.text = host::to_utf8(characters),
            .is_coloured =
                !VTERM_COLOR_IS_DEFAULT_FG(&found.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&found.bg),
            .is_reversed = found.attrs.reverse != 0,
            .ink = colour_number(found.fg),
            .fill = colour_number(found.bg)};
}

PseudoTerminal::Place PseudoTerminal::cursor() const {
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(state_->emulator.get()), &position);
    return {position.col, position.row};
}

std::vector<std::string> PseudoTerminal::changes() const {
    std::vector<std::string> found;
    termios modes{};
    if (tcgetattr(state_->master.get(), &modes) != 0 ||
        !are_same_modes(modes, state_->first_modes)) {
        found.emplace_back("changed modes");
    }
    if (state_->is_on_alternate_screen) {
        found.emplace_back("alternate screen");
    }
    // libvterm saves and restores this with the cursor's place, which real terminals do not.
    const std::size_t hidden_at = output().rfind("\x1b[?25l");
    if (hidden_at != std::string::npos &&
        output().find("\x1b[?25h", hidden_at) == std::string::npos) {
        found.emplace_back("hidden cursor");
    }
    for (const auto& [mode, name] : {std::pair{"\x1b[?2004", "bracketed paste"},
                                     {"\x1b[?1000", "mouse"},
                                     {"\x1b[?1006", "decimal mouse"}}) {
        const std::size_t set_at = output().rfind(mode + std::string{"h"});
        if (set_at != std::string::npos &&
            output().find(mode + std::string{"l"}, set_at) == std::string::npos) {
            found.emplace_back(name);
        }
    }
    return found;
}

}  // namespace test
