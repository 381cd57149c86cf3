// The host's side of the C ABI: one running game. The runner and the test harness both use it.
#pragma once

#include "../game.hpp"
#include "../gamehost.h"
#include "import.hpp"
#include "setup.hpp"
#include "stepper.hpp"

#include <memory>

namespace gamehost::bridge {

/// Every member function, and the constructor, throws Failure or Breach if the game does wrong.
class Instance {
public:
    /// Throws BadSetup if the game refuses `setup`. The caller checks its ranges and its level.
    Instance(const Descriptor& descriptor, const Setup& setup)
        : verbs_{descriptor.verbs}, stepper_{descriptor.about}, state_{nullptr, verbs_.destroy} {
        const SetupView view{descriptor.about, setup, host_};
        void* state = nullptr;
        const gh_next first = verbs_.create(&view.setup, &state);
        host_.end_setup();
        state_.reset(state);
        stepper_ = Stepper{descriptor.about, accept(first)};
    }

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
            host_.throw_if_failed();
        });
    }

private:
    void render_into(Frame& frame, CopyText copy) {
        FrameImporter::import_into(frame, copy, [&](const gh_frame& sink) {
            verbs_.render(state_.get(), &sink);
            host_.throw_if_failed();
        });
    }

    [[nodiscard]] Next accept(gh_next answer) const {
        host_.throw_if_failed();
        return import_next(answer);
    }

    gh_game verbs_;
    HostServices host_;
    Stepper stepper_;
    std::unique_ptr<void, void (*)(void*)> state_;
};

}  // namespace gamehost::bridge
