// The host's side of the C ABI: one running game. The runner and the test harness both use it.
#pragma once

#include "../game.hpp"
#include "../gamehost.h"
#include "import.hpp"
#include "import_search.hpp"
#include "setup.hpp"
#include "stepper.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gamehost::bridge {

/// Every member function, and each constructor, throws Failure or Breach if the game does wrong.
/// The caller of an optional verb makes sure that the game has it.
class Instance {
public:
    /// Throws BadSetup if the game refuses `setup`. The caller checks its ranges and its level.
    Instance(const Descriptor& descriptor, const Setup& setup)
        : run_{std::make_shared<Shared>(descriptor.verbs)}, stepper_{descriptor.about} {
        const SetupView view{descriptor.about, setup, run_->host};
        void* state = nullptr;
        const gh_next first = run_->verbs.create(&view.setup, &state);
        run_->host.end_setup();
        std::unique_ptr<void, void (*)(void*)> owned{state, run_->verbs.destroy};
        stepper_ = Stepper{descriptor.about, accept(first)};
        state_ = owned.release();
    }

    /// Calls the game's copy().
    Instance(const Instance& other) : run_{other.run_}, stepper_{other.stepper_} { assign(other); }
    Instance& operator=(const Instance&) = delete;
    Instance(Instance&&) = delete;
    Instance& operator=(Instance&&) = delete;

    ~Instance() {
        if (state_ != nullptr) {
            run_->verbs.destroy(state_);
        }
    }

    /// Whether both come from one call of create(), by way of any number of copies.
    [[nodiscard]] bool is_of_same_run(const Instance& other) const { return run_ == other.run_; }

    /// Makes this a copy of another instance of the same run, in the memory that it has.
    void assign(const Instance& other) {
        run_->verbs.copy(other.state_, &state_);
        run_->host.throw_if_failed();
        if (state_ == other.state_ && state_ != nullptr) {
            state_ = nullptr;
            breach("it gave the instance itself as its copy");
        }
        if (state_ == nullptr && other.state_ != nullptr) {
            breach("it made no copy");
        }
        stepper_ = other.stepper_;
    }

    /// What the game asked for after its latest step.
    [[nodiscard]] Next next() const { return stepper_.next(); }
    [[nodiscard]] const Stepper& stepper() const { return stepper_; }

    /// Where the game keeps its state. A search has the processor fetch that ahead of time.
    [[nodiscard]] const void* address() const { return state_; }

    void input(const Event& event) {
        const gh_event view{
            sizeof view,
            event.leave ? GH_EVENT_LEAVE : GH_EVENT_COMMAND,
            {event.command.empty() ? "" : event.command.data(), event.command.size()}};
        stepper_.note(event.leave ? MoveKind::leave : MoveKind::command,
                      accept(run_->verbs.input(state_, &view)));
    }

    void tick() { stepper_.note(MoveKind::ticks, accept(run_->verbs.tick(state_))); }

    [[nodiscard]] Frame frame() const {
        Frame frame;
        render_into(frame, copy_unchanged);
        return frame;
    }

    /// Checks the whole frame, but keeps only what a program needs to choose a move. It reuses the
    /// memory of `frame`, and so is quick enough to call millions of times.
    void read_choices(Frame& frame) const { render_into(frame, nullptr); }

    [[nodiscard]] Score score() const {
        return import_score(copy_unchanged, [&](const gh_scorecard& card) {
            run_->verbs.score(state_, &card);
            run_->host.throw_if_failed();
        });
    }

    /// The result is a view of `room`, which the caller keeps from one call to the next.
    [[nodiscard]] std::string_view key(std::string& room) const {
        return import_bytes(room, max_key_bytes, "its key", [&](gh_buffer& buffer) {
            run_->verbs.key(state_, &buffer);
            run_->host.throw_if_failed();
        });
    }

    /// Replaces `commands` by views of `room`, which the caller keeps in the same way.
    void read_commands(std::string& room, std::vector<std::string_view>& commands) const {
        const auto fill = [&](gh_buffer& buffer) {
            run_->verbs.commands(state_, &buffer);
            run_->host.throw_if_failed();
        };
        import_commands(import_bytes(room, max_commands_bytes, "its list of commands", fill),
                        commands);
    }

    [[nodiscard]] v1_1::Seat turn() const {
        const std::uint32_t seat = run_->verbs.turn(state_);
        run_->host.throw_if_failed();
        return import_seat(seat);
    }

    [[nodiscard]] v1_1::Hint hint() const {
        return import_hint(copy_unchanged, [&](const gh_hint_card& card) {
            run_->verbs.hint(state_, &card);
            run_->host.throw_if_failed();
        });
    }

private:
    /// What an instance has in common with its copies.
    struct Shared {
        explicit Shared(const gh_game& game) : verbs{game} {}

        gh_game verbs;
        HostServices host;
    };

    void render_into(Frame& frame, CopyText copy) const {
        FrameImporter::import_into(frame, copy, [&](const gh_frame& sink) {
            run_->verbs.render(state_, &sink);
            run_->host.throw_if_failed();
        });
    }

    [[nodiscard]] Next accept(gh_next answer) const {
        run_->host.throw_if_failed();
        return import_next(answer);
    }

    std::shared_ptr<Shared> run_;
    Stepper stepper_;
    void* state_ = nullptr;
};

}  // namespace gamehost::bridge
