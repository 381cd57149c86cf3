#include "runner/runner.hpp"

#include "core/limits.hpp"
#include "core/words.hpp"
#include "runner/client/causes.hpp"
#include "runner/client/connection.hpp"
#include "runner/client/make_safe.hpp"
#include "runner/library/inspect.hpp"

#include <gamehost/bridge/setup.hpp>

#include <algorithm>

namespace host::runner {
namespace {

std::unique_ptr<Connection> connect(const Launch& launch, const Path& library,
                                    const Meanwhile& meanwhile) {
    if (const auto problem = inspect_library(library, launch.program)) {
        throw not_a_game(library, *problem);
    }
    return std::make_unique<Connection>(launch, std::make_shared<platform::LibraryCopy>(library),
                                        meanwhile);
}

About receive_descriptor(Connection& connection) {
    auto about = connection.expect<About>(connection.ask({}, Call::load, 0));
    connection.blame(Call::load, [&] { make_safe(about); });
    connection.set_name(about.id);
    return about;
}

Call call_for(const Move& move) {
    return move.kind == Move::Kind::ticks ? Call::tick : Call::input;
}

protocol::Reply ask_to_play(Connection& connection, const protocol::Play& play,
                            std::span<const Move> moves) {
    if (connection.is_ticking() && moves.size() == 1 && moves.front() == Move::ticks()) {
        return connection.await_tick();
    }
    std::uint64_t most_calls = 5;  // Destroy, create, render, score and turn.
    const std::string request = protocol::message([&](Writer& out) {
        out(protocol::Request{play});
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (moves[index].text.size() > limits::command_bytes) {
                throw Refusal{index, fmt::format("the command is longer than the limit of {} KiB",
                                                 limits::command_bytes >> 10U)};
            }
            out(moves[index]);
            most_calls += moves[index].count;
        }
    });
    const Call after_start = moves.empty() ? Call::render : call_for(moves.front());
    return connection.ask(request, play.setup ? Call::create : after_start, most_calls,
                          play.ticking);
}

protocol::Inspected inspect(Connection& connection, Slot slot, Call call) {
    return connection.expect<protocol::Inspected>(
        connection.ask(protocol::encode_request(protocol::Inspect{slot, call}), call, 1));
}

const char* reason_for_refusal(Next next) {
    if (next.waits()) {
        return "the game wanted input, and not a tick";
    }
    return next.ticks() ? "the game wanted a tick, and not input" : "the game was over already";
}

}  // namespace

Runner::Runner(const Launch& launch, const Path& library, const Meanwhile& meanwhile)
    : Runner{connect(launch, library, meanwhile)} {}

Runner::Runner(std::unique_ptr<Connection> connection)
    : connection_{std::move(connection)}, about_{receive_descriptor(*connection_)} {}

Runner Runner::fresh() const {
    return Runner{connection_->another()};
}

Runner::Runner(Runner&& other) noexcept = default;
Runner& Runner::operator=(Runner&& other) noexcept = default;
Runner::~Runner() = default;

Step Runner::play(Slot slot, const std::optional<Setup>& setup, std::span<const Move> moves,
                  Ticking ticking) {
    if (setup) {
        require_playable(*setup);
    }
    Stepper& stepper = steppers_.at(static_cast<std::size_t>(slot));
    protocol::Reply reply = ask_to_play(*connection_, {slot, setup, moves.size(), ticking}, moves);
    if (const auto* refused = std::get_if<protocol::Refused>(&reply)) {
        // A game must not pass its own fault off as the player's, where the host knows better.
        if (refused->index >= moves.size() ||
            (refused->index == 0 && !setup && stepper.allows(moves[0].kind))) {
            connection_->fail_for_rubbish();
        }
        throw Refusal{static_cast<std::size_t>(refused->index), reason_for_refusal(refused->next)};
    }

    auto step = connection_->expect<Step>(std::move(reply));
    connection_->blame(moves.empty() ? Call::create : call_for(moves.back()), [&] {
        make_safe(step.next);
        const bool is_one_call = moves.size() == 1 && moves[0].count == 1;
        // Of a batch, the host sees only the last answer, so it starts to count ticks again.
        if (setup || (!is_one_call && !moves.empty())) {
            stepper = Stepper{about_, moves.empty() ? step.next : Next::wait()};
        }
        if (!moves.empty()) {
            stepper.note(moves.back().kind, step.next);
        }
        if (is_one_call && connection_->is_timed()) {
            time_ticks(step.next, connection_->time_taken());
        }
    });
    connection_->blame(Call::render, [&] { make_safe(step.frame); });
    step.has_early_outcome = !step.next.is_over() && step.score.outcome != Outcome::playing;
    connection_->blame(Call::score, [&] { make_safe(step.score, step.next); });
    connection_->blame(Call::turn, [&] { make_safe(step.turn, about_); });
    return step;
}

void Runner::time_ticks(Next answer, Clock::duration taken) {
    if (!answer.ticks()) {
        slow_ticks_ = {};
    } else if (taken >= limits::slow_tick &&
               (slow_ticks_ += taken) > limits::slow_ticks_in_a_row()) {
        gamehost::bridge::breach("it went on asking for slow ticks for more than ",
                                 counted(limits::slow_ticks_in_a_row().count(), "second"));
    }
}

void Runner::copy(Slot from, Slot to) {
    connection_->expect<protocol::Copied>(
        connection_->ask(protocol::encode_request(protocol::Copy{from, to}), Call::copy, 2));
    steppers_.at(static_cast<std::size_t>(to)) = stepper(from);
}

std::string Runner::key(Slot slot) {
    return inspect(*connection_, slot, Call::key).key;
}

std::vector<std::string> Runner::commands(Slot slot) {
    std::vector<std::string> open = inspect(*connection_, slot, Call::commands).commands;
    connection_->blame(Call::commands, [&] { check_commands(open); });
    return open;
}

Hint Runner::hint(Slot slot) {
    Hint given = inspect(*connection_, slot, Call::hint).hint;
    connection_->blame(Call::hint, [&] { make_safe(given); });
    return given;
}

std::vector<RunResult> Runner::simulate(const Setup& setup, const RandomRuns& runs) {
    const auto is_possible = [&](const RunResult& result) {
        return result.outcome == Outcome::playing
                   ? result.commands == runs.most_commands
                   : result.outcome <= Outcome::draw && result.commands <= runs.most_commands;
    };
    require_playable(setup);
    try {
        auto [results] = connection_->expect<protocol::Simulated>(
            connection_->ask(protocol::encode_request(protocol::Simulate{setup, runs}),
                             Call::create, runs.count * runs.calls_per_run()));
        if (results.size() != runs.count || !std::ranges::all_of(results, is_possible)) {
            connection_->fail(DecodeError{}.what());
        }
        return std::move(results);
    } catch (const Fault& fault) {
        const std::uint64_t finished = connection_->calls_made() / runs.calls_per_run();
        throw SimulationFault{fault,
                              runs.first + std::min<std::uint64_t>(finished, runs.count - 1)};
    }
}

const std::vector<Level>& Runner::levels(const Setup& setup) {
    const Option* option = about_.level_option();
    if (option == nullptr) {
        return levels_;
    }
    Setup wanted{0, setup.options, setup.files};
    wanted.options.erase(option->key);
    if (wanted != listed_setup_) {
        auto reply = connection_->expect<protocol::Levels>(connection_->ask(
            protocol::encode_request(protocol::ListLevels{wanted}), Call::levels, 1));
        connection_->blame(Call::levels, [&] { make_safe(reply.levels); });
        levels_ = std::move(reply.levels);
        listed_setup_ = std::move(wanted);
    }
    return levels_;
}

void Runner::require_playable(const Setup& setup) {
    if (about_.level_option() != nullptr) {
        const std::string why = gamehost::bridge::why_unplayable(
            levels(setup), gamehost::bridge::level_of(about_, setup));
        if (!why.empty()) {
            throw BadSetup{"{}", why};
        }
    }
}

void Runner::close() {
    connection_->expect<protocol::Closed>(
        connection_->ask(protocol::encode_request(protocol::Close{}), Call::destroy,
                         copies_kept_ + steppers_.size() + 1));
    connection_->await_exit();
}

std::optional<Path> Runner::log_file() const {
    return connection_->log_file();
}

const std::string& Runner::first_line_printed() const {
    return connection_->first_line_printed();
}

}  // namespace host::runner
