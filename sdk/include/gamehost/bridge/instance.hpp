// The host's side of the C ABI: one running game. The runner and the test harness both use it.
#pragma once

#include "../game.hpp"
#include "../gamehost.h"
#include "import.hpp"
#include "stepper.hpp"

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace gamehost::bridge {

/// A game called gh_host.fail(), as the C++ layer does for an exception. The message is the game's.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Every member function, and the constructor, throws Failure or Breach if the game does wrong.
class Instance {
public:
    /// Options that `setup` leaves out take their defaults. The caller checks ranges.
    Instance(const Descriptor& descriptor, const Setup& setup)
        : verbs_{descriptor.verbs}, stepper_{descriptor.about}, state_{nullptr, verbs_.destroy} {
        std::vector<gh_setting> settings;
        for (const Option& option : descriptor.about.options) {
            const auto given = setup.find(option.key);
            const auto value = given ? given : option.default_value;
            settings.push_back({value.value_or(0), value ? 1U : 0U});
        }
        const gh_setup view{sizeof view, setup.seed, static_cast<std::uint32_t>(settings.size()),
                            settings.data(), &host_};
        void* state = nullptr;
        const gh_next first = verbs_.create(&view, &state);
        state_.reset(state);
        stepper_ = Stepper{descriptor.about, accept(first)};
    }

    // The game keeps the address of `host_`.
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    Instance(Instance&&) = delete;
    Instance& operator=(Instance&&) = delete;
    ~Instance() = default;

    /// What the game asked for after its latest step.
    [[nodiscard]] Next next() const { return stepper_.next(); }
    [[nodiscard]] const Stepper& stepper() const { return stepper_; }

    void input(const Event& event) {
        const gh_event view{
            sizeof view,
            event.leave ? GH_EVENT_LEAVE : GH_EVENT_COMMAND,
            {event.command.empty() ? "" : event.command.data(), event.command.size()}};
        stepper_.note(event.leave ? MoveKind::leave : MoveKind::command,
                      accept(verbs_.input(state_.get(), &view)));
    }

    void tick() { stepper_.note(MoveKind::ticks, accept(verbs_.tick(state_.get()))); }

    [[nodiscard]] Frame frame() {
        Frame frame;
        render_into(frame, copy_unchanged);
        return frame;
    }

    /// Checks the whole frame, but keeps only what a program needs to choose a move. It reuses the
    /// memory of `frame`, and so is quick enough to call millions of times.
    void read_choices(Frame& frame) { render_into(frame, nullptr); }

    [[nodiscard]] Score score() {
        return import_score(copy_unchanged, [&](const gh_scorecard& card) {
            verbs_.score(state_.get(), &card);
            failure_.throw_if_any();
        });
    }

private:
    void render_into(Frame& frame, CopyText copy) {
        FrameImporter::import_into(frame, copy, [&](const gh_frame& sink) {
            verbs_.render(state_.get(), &sink);
            failure_.throw_if_any();
        });
    }

    static void fail(const gh_host* host, gh_text why) {
        static_cast<Instance*>(host->context)->failure_.keep([&] {
            throw Failure{Importer{"failure message", copy_unchanged}.prose(why)};
        });
    }

    [[nodiscard]] Next accept(gh_next answer) const {
        failure_.throw_if_any();
        return import_next(answer);
    }

    gh_game verbs_;
    gh_host host_{sizeof(gh_host), this, fail};
    DeferredError failure_;
    Stepper stepper_;
    std::unique_ptr<void, void (*)(void*)> state_;
};

}  // namespace gamehost::bridge
