// The conversation with one runner process: messages, the time limit, and what it prints.
#pragma once

#include "platform/child.hpp"
#include "runner/client/game_log.hpp"
#include "runner/client/watchdog.hpp"
#include "runner/fault.hpp"
#include "runner/protocol/messages.hpp"
#include "runner/runner.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace host::runner {

/// Whatever goes wrong, it ends the process and throws Fault. The caller must make the content of a
/// reply safe.
class Connection {
public:
    /// Starts a runner, which goes on to load `library`. Throws Error if the runner itself fails.
    Connection(const Launch& launch, std::shared_ptr<const platform::LibraryCopy> library,
               const Meanwhile& meanwhile = {});

    /// Starts another runner on the same copy of the library.
    [[nodiscard]] std::unique_ptr<Connection> another() const {
        return std::make_unique<Connection>(launch_, library_);
    }

    [[nodiscard]] const Launch& launch() const { return launch_; }
    [[nodiscard]] const std::shared_ptr<const platform::LibraryCopy>& library() const {
        return library_;
    }

    /// From now on, faults name the game and not its file.
    void set_name(std::string name) { name_ = std::move(name); }

    /// Gives the runner the lowest priority once it has taken this much more time of its own.
    void lower_priority_after(Clock::duration time) { time_at_usual_priority_ = time; }

    /// Whether the limits on time apply.
    [[nodiscard]] bool is_timed() const { return launch_.sandboxed; }

    /// Sends a message, if any, and waits for a reply other than FaultReport. The runner is to make
    /// at most `most_calls` into the game, starting with `first`, and each has the time limit.
    /// Throws BadSetup for SetupRefused, and the process goes on.
    protocol::Reply ask(std::string_view request, Call first, std::uint64_t most_calls,
                        Ticking ticking = Ticking::when_given);

    /// Whether the runner has gone on to a tick. Nothing can be asked until await_tick() has taken
    /// its reply.
    [[nodiscard]] bool is_ticking() const { return is_ticking_; }
    protocol::Reply await_tick();

    /// Returns the reply, which has to be of this kind.
    template <typename Kind>
    Kind expect(protocol::Reply reply) {
        if (!std::holds_alternative<Kind>(reply)) {
            fail_for_rubbish();
        }
        return std::get<Kind>(std::move(reply));
    }

    /// Waits for the process to exit, as it does after Close.
    void await_exit();

    /// Blames the game, in the call that it was last seen in or in a given one.
    [[noreturn]] void fail(std::string_view cause) { fail(watchdog_.call(), cause); }
    [[noreturn]] void fail(Call call, std::string_view cause,
                           Fault::Kind kind = Fault::Kind::misbehaved);

    /// Runs `check` on what a call handed over, and blames the game for a broken contract.
    template <typename Check>
    void blame(Call call, const Check& check) {
        try {
            check();
        } catch (const gamehost::bridge::Breach& broken) {
            fail(call, broken.what(), Fault::Kind::broke_contract);
        }
    }

    /// Blames the game for bytes that the runner would not have sent.
    [[noreturn]] void fail_for_rubbish();

    /// How long the latest request took, without the time that the runner was held up by others.
    [[nodiscard]] Clock::duration time_taken() const { return time_taken_; }

    /// How far the runner has been seen to count since the latest request.
    [[nodiscard]] std::uint64_t calls_made() const { return watchdog_.calls_made(); }

    [[nodiscard]] std::optional<Path> log_file() const { return log_.file(); }
    [[nodiscard]] const std::string& first_line_printed() const { return log_.first_line(); }

private:
    void await_ready();
    protocol::Reply await_reply(std::string_view request, Ticking ticking);
    protocol::Reply receive(std::string_view unsent);

    /// Moves bytes each way for at most a slice of time.
    std::optional<platform::Ending> exchange(std::string_view& unsent);

    [[noreturn]] void fail(const platform::Ending& ending);

    Launch launch_;
    std::shared_ptr<const platform::LibraryCopy> library_;
    std::string name_;
    bool is_running_ = true;
    bool is_ticking_ = false;
    GameLog log_;
    platform::Child child_;
    Watchdog watchdog_{0, Call::load, 0};
    Call first_call_ = Call::load;
    Clock::time_point last_look_ = Clock::now();
    Clock::duration time_taken_{};
    std::optional<Clock::duration> time_at_usual_priority_;
    std::string inbox_;
};

}  // namespace host::runner
