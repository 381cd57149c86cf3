// Runs of the bundled games in real runners, and a front end that a test speaks through.
#pragma once

#include "core/options.hpp"
#include "play/loop.hpp"
#include "play/recording_format.hpp"
#include "support/scratch.hpp"

#include <functional>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace host::play {

inline std::ostream& operator<<(std::ostream& stream, const Event& event) {
    return stream << to_line(event);
}

}  // namespace host::play

namespace test {

using host::play::Event;
using host::play::Header;
using host::play::Recording;
using host::play::Request;

inline Header any_header() {
    return {.run_id = "r1",
            .game = "maze",
            .rules_version = 2,
            .setup = {7, {{"size", 9}}},
            .player = "Ann",
            .started_at = "2026-03-01T14:05:09Z"};
}

inline Event command(std::string text) {
    return {Event::Kind::command, std::move(text)};
}

inline Event ticks(std::uint32_t count) {
    return {Event::Kind::ticks, {}, count};
}

inline host::runner::Runner load_bundled(const std::string& game) {
    return {{built().runner()}, built().games() / (game + ".so")};
}

/// A run whose seed is fixed without that counting as help.
inline host::play::Run start_run(const std::string& game, std::uint64_t seed,
                                 const std::vector<std::string>& assignments = {}) {
    host::runner::Runner runner = load_bundled(game);
    Recording recording = host::play::begin_recording(
        runner.about(), host::parse_settings(runner.about(), assignments), seed, std::nullopt);
    recording.events.clear();
    return {std::move(runner), std::move(recording)};
}

/// Makes its requests in order, and then suspends the run.
class Script : public host::play::FrontEnd {
public:
    explicit Script(std::vector<Request> requests, bool is_timed = false)
        : requests_{std::move(requests)}, is_timed_{is_timed} {}

    [[nodiscard]] bool has_clock() const override { return is_timed_; }

    void show(const host::play::View& view) override {
        steps.push_back(view.step);
        on_show(view);
    }

    Request wait(host::Deadline deadline) override {
        on_wait(deadline);
        return next_ < requests_.size() ? requests_[next_++] : Request{Request::Kind::suspend};
    }

    bool hold(std::chrono::milliseconds /*delay*/) override { return true; }
    void notify(std::string_view message) override { messages.emplace_back(message); }
    void refuse(std::string_view reason) override { messages.emplace_back(reason); }

    std::function<void(const host::play::View&)> on_show = [](const host::play::View&) {};
    std::function<void(host::Deadline)> on_wait = [](host::Deadline) {};
    std::vector<host::runner::Step> steps;
    std::vector<std::string> messages;

private:
    std::vector<Request> requests_;
    std::size_t next_ = 0;
    bool is_timed_;
};

inline Request type(std::string line) {
    return {Request::Kind::command, std::move(line)};
}

inline void play_script(host::play::Run& run, std::vector<Request> requests) {
    Script script{std::move(requests)};
    host::play::play(run, script, {}, host::play::Arrival::resume);
}

}  // namespace test
