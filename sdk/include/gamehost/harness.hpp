// Plays a game inside a test, with no host. It works with any test framework, and with none.
#pragma once

#include "bridge/instance.hpp"
#include "click.hpp"
#include "plain.hpp"

#include <cstddef>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gamehost {

/// Drives the game that is linked into the test, in C or C++, as the plain front end would. A
/// failure of the game, a descriptor, frame or score that the host would refuse, or a misuse of the
/// harness throws a std::exception that says what it was. A setup that the game refuses, or a level
/// that cannot be played, throws BadSetup.
class Harness {
public:
    explicit Harness(const Setup& setup = {}) : Harness{gamehost_game(), setup} {}

    Harness(const gh_game* game, const Setup& setup)
        : descriptor_{bridge::import_descriptor(game)}, instance_{descriptor_, playable(setup)} {
        finish_step(bridge::Timer::running);
    }

    Harness(const Harness&) = delete;
    Harness& operator=(const Harness&) = delete;
    Harness(Harness&&) = delete;
    Harness& operator=(Harness&&) = delete;
    ~Harness() = default;

    /// The levels that a setup offers. It starts no run.
    static std::vector<v1_1::Level> levels(const Setup& setup = {}) {
        return levels(gamehost_game(), setup);
    }

    static std::vector<v1_1::Level> levels(const gh_game* game, const Setup& setup) {
        const bridge::Descriptor descriptor = bridge::import_descriptor(game);
        check_options(descriptor.about, setup);
        return bridge::list_levels(descriptor, setup);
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

    /// Sends the command of a click on the cell at(x, y), of the first board that takes one.
    std::string click(int x, int y) { return send(command_of(&Board::click, x, y)); }
    std::string second_click(int x, int y) { return send(command_of(&Board::second_click, x, y)); }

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

    // What the optional verbs say now. Each throws unless the game has that verb, and waits.

    [[nodiscard]] v1_1::Seat turn() const { return waiting(v1_1::Verb::turn).turn(); }
    [[nodiscard]] v1_1::Hint hint() const { return waiting(v1_1::Verb::hint).hint(); }

    [[nodiscard]] std::string key() const {
        std::string room;
        return std::string{waiting(v1_1::Verb::key).key(room)};
    }

    [[nodiscard]] std::vector<std::string> commands() const {
        std::string room;
        std::vector<std::string_view> open;
        waiting(v1_1::Verb::commands).read_commands(room, open);
        return {open.begin(), open.end()};
    }

    /// One of the latest frame's boards, counted from 0.
    [[nodiscard]] const Board& board(std::size_t index = 0) const {
        const std::vector<const Board*> all = boards();
        if (index >= all.size()) {
            throw std::out_of_range{"the frame has no board " + std::to_string(index)};
        }
        return *all[index];
    }

    /// How a cell of the first board looks.
    [[nodiscard]] const v1_1::Look& look(int x, int y) const { return board().look(x, y); }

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
    static void check_options(const About& game, const Setup& setup) {
        std::size_t known = 0;
        for (const Option& option : game.options) {
            const bool is_file = option.kind == OptionKind::file;
            const auto value = is_file ? std::nullopt : setup.find(option.key);
            const auto file = is_file ? setup.file(option.key) : std::nullopt;
            if (value && (*value < option.minimum || *value > option.maximum)) {
                throw std::out_of_range{"the option \"" + option.key + "\" is out of range"};
            }
            if (file && file->size() > bridge::max_file_bytes) {
                throw std::length_error{"the file \"" + option.key + "\" is over the limit"};
            }
            known += value || file ? 1U : 0U;
        }
        if (known != setup.options.size() + setup.files.size()) {
            throw std::invalid_argument{"the setup has an option that the game does not declare"};
        }
    }

    [[nodiscard]] const Setup& playable(const Setup& setup) const {
        check_options(about(), setup);
        if (about().level_option() != nullptr) {
            const std::string why = bridge::why_unplayable(bridge::list_levels(descriptor_, setup),
                                                           bridge::level_of(about(), setup));
            if (!why.empty()) {
                throw v1_1::BadSetup{why};
            }
        }
        return setup;
    }

    [[nodiscard]] std::vector<const Board*> boards() const {
        std::vector<const Board*> all;
        for (const Block& block : frame().blocks) {
            if (const auto* each = std::get_if<Board>(&block.content)) {
                all.push_back(each);
            }
        }
        return all;
    }

    [[nodiscard]] std::string command_of(Action Board::*button, int x, int y) const {
        for (const Board* each : boards()) {
            if (!(each->*button).command.empty() && each->contains(x, y)) {
                return v1_1::click_command(*each, each->*button, x, y);
            }
        }
        throw std::logic_error{"no board of the frame takes that click"};
    }

    [[nodiscard]] const bridge::Instance& waiting(v1_1::Verb verb) const {
        if (!about().has(verb) || is_over()) {
            throw std::logic_error{is_over() ? "the game is over"
                                             : "the game does not name that verb in GAMEHOST_GAME"};
        }
        return instance_;
    }

    void begin_step() {
        if (is_over()) {
            throw std::logic_error{"the game is over, and takes no more events"};
        }
        frames_.clear();
    }

    /// Looks at the game after a move, and after each tick that is then due.
    std::string finish_step(bridge::Timer timer) {
        observe();
        instance_.stepper().run_due_ticks(timer, [&] {
            instance_.tick();
            observe();
        });
        return output();
    }

    void observe() {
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
