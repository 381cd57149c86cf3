// Runs of the bundled games in real runners, and a front end that a test speaks through.
#pragma once

#include "core/options.hpp"
#include "recording/recordings.hpp"
#include "ui/loop.hpp"

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace test {

using host::session::LiveRun;
using host::ui::Request;

inline host::runner::Runner load_bundled(const std::string& game) {
    return {{built().runner()}, built().games() / (game + ".so")};
}

/// A run that stands where `recording` ends, and is not stored.
inline LiveRun run_of(host::runner::Runner runner, Recording recording) {
    return {{}, {}, {std::move(runner), std::move(recording)}, false};
}

/// A run whose seed is fixed without that counting as help.
inline LiveRun start_run(const std::string& game, std::uint64_t seed,
                         const std::vector<std::string>& assignments = {},
                         std::optional<Path> record_file = {}) {
    host::runner::Runner runner = load_bundled(game);
    Recording recording = host::recording::begin_recording(
        runner.about(), host::parse_setup(runner.about(), assignments), seed, std::nullopt);
    recording.events = {};
    recording.header.local.record_file = std::move(record_file);
    return run_of(std::move(runner), std::move(recording));
}

/// Makes its requests in order, and then suspends the run.
class Script : public host::ui::FrontEnd {
public:
    explicit Script(std::vector<Request> requests, bool is_timed = false)
        : requests_{std::move(requests)}, is_timed_{is_timed} {}

    [[nodiscard]] bool has_clock() const override { return is_timed_; }

    void show(const host::session::View& view) override {
        steps.push_back(view.step);
        on_show(view);
    }

    Request wait(host::Deadline deadline) override {
        on_wait(deadline);
        return next_ < requests_.size() ? requests_[next_++] : Request{Request::Kind::suspend};
    }

    Request poll() override { return {Request::Kind::timed_out}; }
    void show_hint(const host::session::GivenHint& hint) override { notify(hint.message); }
    bool hold(std::chrono::milliseconds /*delay*/) override { return true; }
    bool keep_waiting(std::string_view /*reason*/) override { return true; }
    void notify(std::string_view message) override { messages.emplace_back(message); }
    void refuse(std::string_view reason) override { messages.emplace_back(reason); }

    std::function<void(const host::session::View&)> on_show = [](const host::session::View&) {};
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

inline void play_script(LiveRun& run, std::vector<Request> requests) {
    Script script{std::move(requests)};
    host::ui::play(run, script);
}

}  // namespace test
