// Plays a game inside a test, with no host. It works with any test framework, and with none.
#pragma once

#include "bridge/instance.hpp"
#include "plain.hpp"

#include <cstddef>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gamehost {

/// Drives the game that is linked into the test, in C or C++, as the plain front end would. A
/// failure of the game, a descriptor, frame or score that the host would refuse, or a misuse of the
/// harness throws a std::exception that says what it was.
class Harness {
public:
    explicit Harness(const Setup& setup = {}) : Harness{gamehost_game(), setup} {}

    Harness(const gh_game* game, const Setup& setup)
        : descriptor_{bridge::import_descriptor(game)}, instance_{descriptor_, checked(setup)} {
        finish_step(bridge::Timer::running);
    }

    /// Sends a command and runs the ticks that follow. A real-time game's timer then ticks once.
    /// Returns what plain printed for all of that.
    std::string send(std::string_view command) {
        begin_step();
        instance_.input({.command = command});
        return finish_step(bridge::Timer::absent);
    }

    /// Sends each command in turn, and returns what plain printed for them all.
    std::string play(std::initializer_list<std::string_view> commands) {
        std::string printed;
        for (const std::string_view command : commands) {
            printed += send(command);
        }
        return printed;
    }

    /// Sends a command to a real-time game between two ticks of its timer.
    std::string press(std::string_view command) {
        begin_step();
        instance_.input({.command = command});
        return finish_step(bridge::Timer::running);
    }

    /// One tick of a real-time game's timer.
    std::string tick() {
        begin_step();
        instance_.tick();
        return finish_step(bridge::Timer::running);
    }

    /// Ctrl-C, or the end of input.
    std::string leave() {
        begin_step();
        instance_.input({.leave = true});
        return finish_step(bridge::Timer::running);
    }

    [[nodiscard]] const About& about() const { return descriptor_.about; }
    [[nodiscard]] bool is_over() const { return instance_.next().is_over(); }
    [[nodiscard]] const Score& score() const { return score_; }
    [[nodiscard]] const Frame& frame() const { return frames_.back(); }

    /// The frames of the latest step, or of the start: one for the event, and one for each tick.
    [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }

    /// What plain printed for the latest step: on standard output, or as hints or errors.
    [[nodiscard]] std::string output(TextKind kind = TextKind::narration) const {
        std::string printed;
        for (const Frame& frame : frames_) {
            printed += to_plain(frame, kind);
        }
        return printed;
    }

    /// All that plain printed on standard output since the start.
    [[nodiscard]] const std::string& transcript() const { return transcript_; }

    /// The most ticks in a row that a game may ask for, here and in the host.
    static constexpr std::size_t max_ticks_in_a_row = bridge::max_ticks_in_a_row;

private:
    [[nodiscard]] const Setup& checked(const Setup& setup) const {
        std::size_t known = 0;
        for (const Option& option : about().options) {
            const auto value = setup.find(option.key);
            if (value && (*value < option.minimum || *value > option.maximum)) {
                throw std::out_of_range{"the option \"" + option.key + "\" is out of range"};
            }
            known += value ? 1U : 0U;
        }
        if (known != setup.options.size()) {
            throw std::invalid_argument{"the setup has an option that the game does not declare"};
        }
        return setup;
    }

    void begin_step() {
        if (is_over()) {
            throw std::logic_error{"the game is over, and takes no more events"};
        }
        frames_.clear();
    }

    /// Looks at the game after a move, and after each tick that is then due.
    std::string finish_step(bridge::Timer timer) {
        look();
        instance_.stepper().run_due_ticks(timer, [&] {
            instance_.tick();
            look();
        });
        return output();
    }

    void look() {
        transcript_ += to_plain(frames_.emplace_back(instance_.frame()));
        score_ = instance_.score();
    }

    bridge::Descriptor descriptor_;
    bridge::Instance instance_;
    std::vector<Frame> frames_;
    Score score_;
    std::string transcript_;
};

}  // namespace gamehost
