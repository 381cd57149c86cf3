// A program on a real pseudo-terminal, with libvterm as the screen. POSIX only.
#pragma once

#include "support/process.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace test {

/// What an xterm sends for keys that type nothing.
namespace keys {
inline constexpr std::string_view up = "\x1b[A";
inline constexpr std::string_view down = "\x1b[B";
inline constexpr std::string_view right = "\x1b[C";
inline constexpr std::string_view left = "\x1b[D";
inline constexpr std::string_view enter = "\r";
inline constexpr std::string_view escape = "\x1b";
inline constexpr std::string_view backspace = "\x7f";

/// A letter with Ctrl held.
inline std::string control(char letter) {
    return {static_cast<char>(letter & 0x1f)};
}
}  // namespace keys

/// The program leads a session of its own. Unless its command says otherwise, TERM is
/// tmux-256color, the locale is C.UTF-8 and NO_COLOR is not set. A wait that lasts a minute throws.
class PseudoTerminal {
public:
    struct Place {
        int column = 0;
        int row = 0;

        bool operator==(const Place&) const = default;
    };

    /// As an xterm numbers them.
    enum class Button { left = 0, right = 2, wheel_up = 64, wheel_down = 65 };

    struct Cell {
        /// A character and its marks. Empty for the right half of a wide one.
        std::string text{};
        bool is_coloured = false;
        bool is_reversed = false;
        /// Numbers in the table of 256 colours, or -1 for the terminal's own.
        int ink = -1;
        int fill = -1;
    };

    explicit PseudoTerminal(const Command& command, int columns = 80, int rows = 24);
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;
    PseudoTerminal(PseudoTerminal&&) = delete;
    PseudoTerminal& operator=(PseudoTerminal&&) = delete;
    /// Kills the program, if it is still running.
    ~PseudoTerminal();

    [[nodiscard]] int id() const;

    void type(std::string_view bytes);
    /// Presses a button of the mouse, and lets it go.
    void click(Place place, Button button = Button::left);
    void resize(int columns, int rows);
    /// Closes the terminal, as closing its window does.
    void hang_up();

    /// Takes in the next piece of output. False if none came in time, or none ever will.
    bool receive(std::chrono::milliseconds patience);
    /// Takes in output until `is_met`. `what` is for the error. It never stops in the middle of one
    /// write, so the screen then has a whole picture, in whatever order its parts were drawn.
    void await(const std::function<bool()>& is_met, std::string_view what);
    void await(std::string_view text);
    void await_absence(std::string_view text);

    /// Waits for the program to exit. Its status, or 128 plus the signal that ended it.
    int wait();

    /// Every byte that has been taken in.
    [[nodiscard]] const std::string& output() const;

    /// The rows, each without trailing spaces and with a line feed.
    [[nodiscard]] std::string screen() const;
    [[nodiscard]] bool shows(std::string_view text) const;
    /// Where `text` first stands. Throws if it is nowhere.
    [[nodiscard]] Place find(std::string_view text) const;
    [[nodiscard]] Cell cell(Place place) const;
    [[nodiscard]] Place cursor() const;

    /// How the terminal differs from a new one, a phrase each: "changed modes", "alternate screen",
    /// "hidden cursor", "bracketed paste", "mouse" and "decimal mouse". Empty once it has been
    /// restored.
    [[nodiscard]] std::vector<std::string> changes() const;

private:
    void receive_rest_of_write();

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace test
