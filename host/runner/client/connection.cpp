#include "runner/client/connection.hpp"

#include "core/limits.hpp"
#include "platform/interrupts.hpp"
#include "runner/client/causes.hpp"

#include <stdexcept>
#include <system_error>

namespace host::runner {
namespace {

platform::Child start_runner(const Launch& launch, const platform::LibraryCopy& library) {
    const std::string_view mode =
        launch.sandboxed ? protocol::with_sandbox : protocol::without_sandbox;
    try {
        return {launch.program,
                {to_text(library.path_for_child()), std::string{mode}},
                launch.sandboxed ? std::optional{limits::game_memory_bytes} : std::nullopt,
                &library};
    } catch (const std::system_error& error) {
        const bool is_missing = error.code() == std::errc::no_such_file_or_directory;
        throw Error{"Games cannot be run: {}.{}", error.what(),
                    is_missing ? " Install or build gamehost again." : ""};
    }
}

}  // namespace

Connection::Connection(const Launch& launch, std::shared_ptr<const platform::LibraryCopy> library,
                       const Meanwhile& meanwhile)
    : launch_{launch},
      library_{std::move(library)},
      name_{to_text(library_->original())},
      log_{launch.log_folder, library_->original()},
      child_{start_runner(launch, *library_)} {
    if (meanwhile) {
        meanwhile();
        last_look_ = Clock::now();
    }
    await_ready();
}

protocol::Reply Connection::ask(std::string_view request, Call first, std::uint64_t most_calls,
                                Ticking ticking) {
    if (!is_running_ || is_ticking_) {
        throw std::logic_error{is_running_ ? "a runner was used in the middle of its ticks"
                                           : "a runner was used after its end"};
    }
    watchdog_ = {Progress::from_word(child_.progress()).count, first, most_calls};
    if (!request.empty()) {
        log_.forget_last_words();
    }
    return await_reply(request, ticking);
}

protocol::Reply Connection::await_tick() {
    watchdog_ = watchdog_.for_next_tick();
    return await_reply({}, Ticking::ahead);
}

protocol::Reply Connection::await_reply(std::string_view request, Ticking ticking) {
    const Call first = first_call_ = watchdog_.call();
    last_look_ = Clock::now();
    time_taken_ = {};
    is_ticking_ = false;
    protocol::Reply reply = receive(request);
    log_.flush();
    const auto* const step = std::get_if<Step>(&reply);
    is_ticking_ = step != nullptr && is_ticked_ahead(step->next, ticking);
    if (!inbox_.empty() && !is_ticking_) {
        fail_for_rubbish();
    }
    if (const auto* refused = std::get_if<protocol::SetupRefused>(&reply)) {
        // A game must not pass its own fault off as the player's, where it was given no setup.
        if (first != Call::create && first != Call::levels) {
            fail_for_rubbish();
        }
        throw bad_setup(name_, *refused);
    }
    if (const auto* report = std::get_if<protocol::FaultReport>(&reply)) {
        if (const auto problem = problem_of(*report); problem && first == Call::load) {
            throw not_a_game(library_->original(), *problem);
        }
        // The report of a tick that was made ahead may have come with no look at the progress.
        watchdog_.observe(Progress::from_word(child_.progress()), {});
        const bool broke_contract = report->cause == protocol::FaultReport::Cause::broke_contract;
        fail(watchdog_.call(), cause_of(*report),
             broke_contract ? Fault::Kind::broke_contract : Fault::Kind::misbehaved);
    }
    return reply;
}

void Connection::await_exit() {
    std::string_view nothing;
    std::optional<platform::Ending> ending;
    while (!ending) {
        ending = exchange(nothing);
        if (!inbox_.empty()) {
            fail_for_rubbish();
        }
    }
    if (ending->kind != platform::Ending::Kind::exited || ending->status != 0) {
        fail(*ending);
    }
    log_.flush();
    child_.kill();
    is_running_ = false;
}

void Connection::fail(Call call, std::string_view cause, Fault::Kind kind) {
    child_.kill();
    is_running_ = is_ticking_ = false;
    log_.flush();
    throw make_fault(kind, call, name_, cause, log_.file());
}

void Connection::fail_for_rubbish() {
    // The runner has gone on while the bytes were on their way, so its progress tells nothing.
    const char* doubt = first_call_ == Call::load ? "" : ", in that call or a later one";
    fail(first_call_, fmt::format("{}{}", DecodeError{}.what(), doubt));
}

void Connection::fail(const platform::Ending& ending) {
    log_.flush();
    fail(cause_of(ending, log_.last_words()));
}

void Connection::await_ready() {
    try {
        expect<protocol::Ready>(receive({}));
    } catch (const Fault&) {
        // None of the game's code has run, so it is not to blame.
        const std::string words = log_.last_words();
        throw Error{"Games cannot be run: {} did not start{}{}. Install or build gamehost again.",
                    to_text(launch_.program), words.empty() ? "" : ": ", words};
    }
}

protocol::Reply Connection::receive(std::string_view unsent) {
    try {
        std::optional<std::string_view> body;
        while (!(body = protocol::first_body(inbox_, protocol::max_reply_bytes))) {
            if (const auto ending = exchange(unsent)) {
                fail(*ending);
            }
        }
        auto reply = Reader{*body}.read<protocol::Reply>();
        inbox_.erase(0, protocol::Header::size + body->size());
        return reply;
    } catch (const DecodeError&) {
        fail_for_rubbish();
    }
}

std::optional<platform::Ending> Connection::exchange(std::string_view& unsent) {
    if (launch_.stop.stop_requested() || (launch_.deadline && Clock::now() >= *launch_.deadline)) {
        throw Cancelled{};
    }
    // After a hang-up, nobody is left to end a call that has no limit.
    if (watchdog_.has_run_out() &&
        (is_timed() || platform::pending_interrupt() == platform::Interrupt::hang_up)) {
        fail(watchdog_.call(), cause_of_time_out(), Fault::Kind::timed_out);
    }
    platform::Child::Traffic traffic = child_.exchange(unsent, Watchdog::slice);
    unsent.remove_prefix(traffic.sent);
    inbox_ += traffic.received;
    if (!traffic.printed.empty()) {
        log_.add(traffic.printed);
    }
    const Clock::time_point now = Clock::now();
    Clock::duration elapsed = now - std::exchange(last_look_, now);
    // A busy machine must not count against the game. A short wait is not worth asking about.
    if (elapsed >= limits::slow_tick) {
        elapsed = child_.own_part_of(elapsed);
    }
    time_taken_ += elapsed;
    if (time_at_usual_priority_ && (*time_at_usual_priority_ -= elapsed).count() <= 0) {
        time_at_usual_priority_.reset();
        child_.lower_priority();
    }
    watchdog_.observe(Progress::from_word(child_.progress()), elapsed);
    return std::move(traffic.ending);
}

}  // namespace host::runner
