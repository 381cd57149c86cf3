#include "runner/runner.hpp"

#include "core/limits.hpp"
#include "runner/client/causes.hpp"
#include "runner/conduct.hpp"
#include "runner/library/inspect.hpp"
#include "runner/client/connection.hpp"
#include "runner/client/simulate.hpp"
#include "runner/client/make_safe.hpp"

#include <array>
#include <stdexcept>

namespace host::runner {
namespace {

Call call_for(const Move& move) {
    return move.kind == Move::Kind::ticks ? Call::tick : Call::input;
}

const char* words_for(Objection objection) {
    switch (objection) {
        case Objection::wants_tick: return "the game wanted a tick, and not input";
        case Objection::wants_no_tick: return "the game wanted input, and not a tick";
        default: return "the game was over already";
    }
}

void check_lengths(std::span<const Move> moves) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves[index].text.size() > limits::command_bytes) {
            throw Refusal{index, fmt::format("the command is longer than the limit of {} KiB",
                                            limits::command_bytes >> 10U)};
        }
    }
}

}  // namespace

class Runner::State {
public:
    State(const Launch& launch, const Path& library)
        : connection{launch, library}, about{connection.expect<About>(connection.ask({}, Call::load, 0))} {
        blaming(Call::load, [&] { make_safe(about); });
        connection.set_name(about.id);
    }

    Step play(Slot slot, std::optional<protocol::Start> start, std::span<const Move> moves) {
        std::optional<Conduct>& conduct = conducts_.at(static_cast<std::size_t>(slot));
        const bool is_new = start.has_value();
        if (is_new) {
            conduct.emplace(about);
        } else if (!conduct) {
            throw std::logic_error{"a game was given moves before it was started"};
        }
        check_lengths(moves);

        const Clock::time_point sent = Clock::now();
        protocol::Reply reply = send({slot, std::move(start), moves.size()}, moves);
        if (const auto* refused = std::get_if<protocol::Refused>(&reply)) {
            // A plugin must not pass its own fault off as the player's, where the host knows
            // better.
            if (refused->index >= moves.size() ||
                (refused->index == 0 && !is_new && !conduct->objection_to(moves[0].kind))) {
                connection.fail_for_rubbish();
            }
            conduct.reset();
            throw Refusal{static_cast<std::size_t>(refused->index), words_for(refused->objection)};
        }
        auto step = connection.expect<Step>(std::move(reply));
        blaming(moves.empty() ? Call::create : call_for(moves.back()), [&] {
            make_safe(step.next);
            follow(*conduct, moves, step.next);
            if (moves.size() == 1 && moves[0].count == 1 && connection.is_timed()) {
                time_ticks(step.next, Clock::now() - sent);
            }
        });
        blaming(Call::render, [&] { make_safe(step.frame); });
        step.has_early_outcome = !step.next.is_over() && step.score.outcome != Outcome::playing;
        blaming(Call::score, [&] { make_safe(step.score, step.next); });
        return step;
    }

    std::vector<RunResult> simulate(const protocol::Simulate& request) {
        conducts_.front().reset();
        return ask_to_simulate(connection, request);
    }

    void close() {
        const std::string request =
            protocol::message([](Writer& out) { out(protocol::Request{protocol::Close{}}); });
        connection.expect<protocol::Closed>(connection.ask(request, Call::destroy, conducts_.size() + 1));
        connection.await_exit();
    }

    Connection connection;
    About about;

private:
    protocol::Reply send(const protocol::Play& play, std::span<const Move> moves) {
        std::uint64_t most_calls = 4;  // Destroy, create, render and score.
        const std::string request = protocol::message([&](Writer& out) {
            out(protocol::Request{play});
            for (const Move& move : moves) {
                out(move);
                most_calls += move.count;
            }
        });
        const Call after_start = moves.empty() ? Call::render : call_for(moves.front());
        return connection.ask(request, play.start ? Call::create : after_start, most_calls);
    }

    static void follow(Conduct& conduct, std::span<const Move> moves, Next answer) {
        for (const Move& move : moves) {
            conduct.give(move.kind);
            if (moves.size() > 1 || move.count != 1) {
                conduct.lose_count();
            }
        }
        conduct.take(answer);
    }

    /// A game whose ticks are slow would take hours to reach the limit on their number.
    void time_ticks(Next answer, Clock::duration taken) {
        if (!answer.ticks()) {
            slow_ticks_ = {};
        } else if (taken >= limits::slow_tick &&
                   (slow_ticks_ += taken) > limits::slow_ticks_in_a_row) {
            throw Breach{fmt::format("it went on asking for slow ticks for more than {} seconds",
                                     limits::slow_ticks_in_a_row.count())};
        }
    }

    template <typename Check>
    void blaming(Call call, const Check& check) {
        try {
            check();
        } catch (const Breach& breach) {
            connection.fail(call, breach.what(), Fault::Kind::broke_contract);
        }
    }

    std::array<std::optional<Conduct>, 2> conducts_;
    Clock::duration slow_ticks_{};
};

Runner::Runner(const Launch& launch, const Path& library) {
    if (const auto problem = inspect_library(library, launch.program)) {
        throw not_a_game(library, *problem);
    }
    state_ = std::make_unique<State>(launch, library);
}

Runner::Runner(Runner&& other) noexcept = default;
Runner& Runner::operator=(Runner&& other) noexcept = default;
Runner::~Runner() = default;

const About& Runner::about() const {
    return state_->about;
}

Step Runner::start(const Setup& setup, std::span<const Move> moves, Slot slot) {
    return state_->play(slot, protocol::Start::from(setup), moves);
}

Step Runner::advance(std::span<const Move> moves, Slot slot) {
    return state_->play(slot, std::nullopt, moves);
}

std::vector<RunResult> Runner::simulate(const Setup& setup, const RandomRuns& series) {
    return state_->simulate({protocol::Start::from(setup), series});
}

void Runner::close() {
    state_->close();
}

std::optional<Path> Runner::log_file() const {
    return state_->connection.log_file();
}

}  // namespace host::runner
