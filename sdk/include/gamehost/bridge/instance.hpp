// The host's side of the C ABI: one running game. The runner and the test harness both use it.
#pragma once

#include "../game.hpp"
#include "../gamehost.h"
#include "import.hpp"

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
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
        : verbs_{descriptor.verbs}, state_{nullptr, verbs_.destroy} {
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
        accept(first);
    }

    // The game keeps the address of `host_`.
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    Instance(Instance&&) = delete;
    Instance& operator=(Instance&&) = delete;
    ~Instance() = default;

    /// What the game asked for after its latest step.
    [[nodiscard]] Next next() const { return next_; }

    void input(const Event& event) {
        const gh_event view{
            sizeof view,
            event.leave ? GH_EVENT_LEAVE : GH_EVENT_COMMAND,
            {event.command.empty() ? "" : event.command.data(), event.command.size()}};
        accept(verbs_.input(state_.get(), &view));
    }

    void tick() { accept(verbs_.tick(state_.get())); }

    [[nodiscard]] Frame frame() {
        Capture<Frame> capture{this, Importer{"frame"}};
        render(
            {sizeof(gh_frame), &capture, add_text, add_board, add_status, add_prompt, add_action});
        return std::move(capture.value);
    }

    /// Renders into a sink of the caller's, for one that needs less than a whole Frame.
    void render(const gh_frame& sink) {
        verbs_.render(state_.get(), &sink);
        throw_if_failed();
    }

    [[nodiscard]] Score score() {
        Capture<std::optional<Score>> capture{this, Importer{"score"}};
        const gh_scorecard card{sizeof card, &capture, report};
        verbs_.score(state_.get(), &card);
        throw_if_failed();
        if (!capture.value) {
            throw Breach{"it reported no score"};
        }
        return *std::move(capture.value);
    }

private:
    template <typename Value>
    struct Capture {
        Instance* instance;
        Importer importer;
        Value value{};
    };

    /// Runs the body of a callback. An exception must not unwind through the game, so the first
    /// one is kept until the game returns.
    template <typename Body>
    void defer_failure(const Body& body) noexcept {
        try {
            if (!failure_) {
                body();
            }
        } catch (...) {
            failure_ = std::current_exception();
        }
    }

    template <typename Import>
    static void add_block(const gh_frame* sink, std::uint32_t audience, const Import& import) {
        auto& capture = *static_cast<Capture<Frame>*>(sink->context);
        capture.instance->defer_failure([&] {
            capture.importer.admit(sink, 1, sizeof(gh_text));
            capture.value.add(import(capture.importer), static_cast<Audience>(audience));
        });
    }

    static void add_text(const gh_frame* sink, std::uint32_t audience, std::uint32_t kind,
                         gh_text lines) {
        if (lines.size != 0) {
            add_block(sink, audience, [&](Importer& in) {
                return Text{in.text(lines), static_cast<TextKind>(kind)};
            });
        }
    }

    static void add_board(const gh_frame* sink, std::uint32_t audience, const gh_board* board) {
        add_block(sink, audience, [&](Importer& in) { return in.board(in.sized(board)); });
    }

    static void add_status(const gh_frame* sink, std::uint32_t audience, const gh_stat* stats,
                           std::uint32_t count) {
        add_block(sink, audience, [&](Importer& in) { return in.status(stats, count); });
    }

    static void add_prompt(const gh_frame* sink, std::uint32_t audience, const gh_prompt* prompt) {
        add_block(sink, audience, [&](Importer& in) { return in.prompt(in.sized(prompt)); });
    }

    static void add_action(const gh_frame* sink, const gh_action* action) {
        auto& capture = *static_cast<Capture<Frame>*>(sink->context);
        capture.instance->defer_failure(
            [&] { capture.value.action(capture.importer.action(capture.importer.sized(action))); });
    }

    static void report(const gh_scorecard* card, const gh_score* score) {
        auto& capture = *static_cast<Capture<std::optional<Score>>*>(card->context);
        capture.instance->defer_failure(
            [&] { capture.value = capture.importer.score(capture.importer.sized(score)); });
    }

    static void fail(const gh_host* host, gh_text why) {
        static_cast<Instance*>(host->context)->defer_failure([&] {
            throw Failure{Importer{"failure message"}.text(why)};
        });
    }

    void accept(gh_next next) {
        throw_if_failed();
        if (next.kind > GH_NEXT_OVER) {
            throw Breach{"it answered with " + std::to_string(next.kind) +
                         ", which is not one of GH_NEXT_WAIT, GH_NEXT_TICK and GH_NEXT_OVER"};
        }
        next_ = {static_cast<Next::Kind>(next.kind), next.kind == GH_NEXT_TICK ? next.delay_ms : 0};
    }

    void throw_if_failed() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

    gh_game verbs_;
    gh_host host_{sizeof(gh_host), this, fail};
    std::exception_ptr failure_;
    Next next_;
    std::unique_ptr<void, void (*)(void*)> state_;
};

}  // namespace gamehost::bridge
