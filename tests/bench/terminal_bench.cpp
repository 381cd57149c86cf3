// GridWorld on a terminal of 80 by 24, beside release 1.0.0 and BSD robots.
#include "host_under_test.hpp"
#include "support/gridworld_walk.hpp"
#include "support/pseudo_terminal.hpp"

#include <algorithm>
#include <fstream>
#include <memory>

namespace bench {
namespace {

using namespace std::chrono_literals;

/// What a program drew, from some moment until it fell silent.
struct Drawing {
    double milliseconds = 0;
    double bytes = 0;
};

Drawing await_drawing(test::PseudoTerminal& terminal, Clock::time_point start,
                      std::chrono::milliseconds silence) {
    const std::size_t bytes_before = terminal.output().size();
    require(terminal.receive(10s), "nothing was drawn");
    double last_byte = milliseconds_since(start);
    while (terminal.receive(silence)) {
        last_byte = milliseconds_since(start);
    }
    return {last_byte, static_cast<double>(terminal.output().size() - bytes_before)};
}

/// The proportional set size of a process and its children, in kB.
double memory_of(int process) {
    const std::string folder = "/proc/" + std::to_string(process);
    std::vector<std::string> folders{folder};
    std::ifstream children{folder + "/task/" + std::to_string(process) + "/children"};
    for (std::string child; children >> child;) {
        folders.push_back("/proc/" + child);
    }
    double total = 0;
    for (const std::string& each : folders) {
        std::ifstream rollup{each + "/smaps_rollup"};
        for (std::string word; rollup >> word && word != "Pss:";) {
        }
        double size = 0;
        require(static_cast<bool>(rollup >> size), "cannot read " + each + "/smaps_rollup");
        total += size;
    }
    return total;
}

/// A game that is started afresh whenever its list of moves is used up.
class Player {
public:
    Player(test::Command command, std::string keys, test::Path saves = {})
        : command_{std::move(command)}, keys_{std::move(keys)}, saves_{std::move(saves)} {
        command_.environment["TERM"] = "xterm-256color";
    }

    Drawing start() {
        terminal_.reset();
        // Each game that is killed here leaves one, and a player would not have hundreds.
        remove_all(saves_);
        next_key_ = 0;
        const Clock::time_point start = Clock::now();
        terminal_ = std::make_unique<test::PseudoTerminal>(command_);
        const Drawing drawing = await_drawing(*terminal_, start, 40ms);
        require(terminal_->shows("@"), "there is no player in:\n" + terminal_->screen());
        return drawing;
    }

    Drawing move() {
        for (;;) {
            if (!terminal_ || next_key_ == keys_.size()) {
                start();
            }
            const std::string before = terminal_->screen();
            const Clock::time_point start = Clock::now();
            terminal_->type(keys_.substr(next_key_++, 1));
            const Drawing drawing = await_drawing(*terminal_, start, 10ms);
            // robots answers a move into danger with only a bell.
            if (terminal_->screen() != before) {
                return drawing;
            }
        }
    }

    /// The most that any move in the list takes.
    double most_bytes() {
        start();
        double most = 0;
        while (next_key_ < keys_.size()) {
            most = std::max(most, move().bytes);
        }
        return most;
    }

    double megabytes() {
        start();
        move();
        return memory_of(terminal_->id()) / 1000;
    }

private:
    test::Command command_;
    std::string keys_;
    test::Path saves_;
    std::size_t next_key_ = 0;
    std::unique_ptr<test::PseudoTerminal> terminal_;
};

Player gridworld_player(const HostUnderTest& host) {
    // All but the last step of the shortest win, so that each move uncovers new squares.
    return {host.command({"play", "gridworld"}),
            std::string{test::GridWorldWalk::way_to_gold.substr(0, 10)},
            host.scratch().data().saves()};
}

enum class Against { first_release, robots };

void compare_play(benchmark::State& state, double (*measure)(Player&), Against against,
                  Comparison comparison) {
    const HostUnderTest our_host{test::built()};
    const HostUnderTest first_host{first_release()};
    Player ours = gridworld_player(our_host);
    Player other = against == Against::robots ? Player{{.words = {"robots"}}, "hlhl"}
                                              : gridworld_player(first_host);
    comparison.ours = [&] { return measure(ours); };
    comparison.baseline = [&] { return measure(other); };
    compare(state, comparison);
}

void start_to_first_frame(benchmark::State& state, Against against, std::optional<double> target) {
    compare_play(state, [](Player& player) { return player.start().milliseconds; }, against,
                 {.unit = "ms", .ratio_at_most = target});
}

void key_to_frame(benchmark::State& state, Against against, std::optional<double> target) {
    compare_play(state, [](Player& player) { return player.move().milliseconds; }, against,
                 {.unit = "ms", .ratio_at_most = target});
}

void most_bytes_for_a_move(benchmark::State& state) {
    compare_play(state, [](Player& player) { return player.most_bytes(); }, Against::first_release,
                 {.unit = "B", .at_most = 150});
}

void memory_of_host_and_runner(benchmark::State& state) {
    compare_play(state, [](Player& player) { return player.megabytes(); }, Against::first_release,
                 {.unit = "MB", .at_most = 8});
}

BENCHMARK_CAPTURE(start_to_first_frame, 1.0.0, Against::first_release, 0.75)->Iterations(101);
BENCHMARK_CAPTURE(start_to_first_frame, robots, Against::robots, std::nullopt)->Iterations(61);
BENCHMARK_CAPTURE(key_to_frame, 1.0.0, Against::first_release, 0.7)->Iterations(501);
BENCHMARK_CAPTURE(key_to_frame, robots, Against::robots, std::nullopt)->Iterations(301);
BENCHMARK(most_bytes_for_a_move)->Iterations(3);
BENCHMARK(memory_of_host_and_runner)->Iterations(7);

}  // namespace
}  // namespace bench
