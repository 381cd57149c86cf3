#include "runner/runner.hpp"

#include "core/limits.hpp"
#include "runner/causes.hpp"
#include "runner/conduct.hpp"
#include "runner/library_file.hpp"
#include "runner/link.hpp"
#include "runner/simulate.hpp"
#include "runner/vet.hpp"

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
            throw Misfit{index, fmt::format("the command is longer than the limit of {} KiB",
                                            limits::command_bytes >> 10U)};
        }
    }
}

}  // namespace

class Runner::Connection {
public:
    Connection(const Launch& launch, const Path& library)
        : link{launch, library}, about{link.expect<About>(link.ask({}, Call::load, 0))} {
        blaming(Call::load, [&] { vet(about); });
        link.set_name(about.id);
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
                link.fail_for_rubbish();
            }
            conduct.reset();
            throw Misfit{static_cast<std::size_t>(refused->index), words_for(refused->objection)};
        }
        auto step = link.expect<Step>(std::move(reply));
        blaming(moves.empty() ? Call::create : call_for(moves.back()), [&] {
            vet(step.next);
            follow(*conduct, moves, step.next);
            if (moves.size() == 1 && moves[0].count == 1 && link.is_timed()) {
                time_ticks(step.next, Clock::now() - sent);
            }
        });
        blaming(Call::render, [&] { vet(step.frame); });
        step.has_early_outcome = !step.next.is_over() && step.score.outcome != Outcome::playing;
        blaming(Call::score, [&] { vet(step.score, step.next); });
        return step;
    }

    std::vector<Finish> simulate(const protocol::Simulate& request) {
        conducts_.front().reset();
        return ask_to_simulate(link, request);
    }

    void close() {
        const std::string request =
            protocol::message([](Writer& out) { out(protocol::Request{protocol::Close{}}); });
        link.expect<protocol::Closed>(link.ask(request, Call::destroy, conducts_.size() + 1));
        link.await_exit();
    }

    Link link;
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
        return link.ask(request, play.start ? Call::create : after_start, most_calls);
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
            link.fail(call, breach.what(), Fault::Kind::broke_contract);
        }
    }

    std::array<std::optional<Conduct>, 2> conducts_;
    Clock::duration slow_ticks_{};
};

Runner::Runner(const Launch& launch, const Path& library) {
    if (const auto flaw = flaw_in(library, launch.program)) {
        throw not_a_game(library, *flaw);
    }
    connection_ = std::make_unique<Connection>(launch, library);
}

Runner::Runner(Runner&& other) noexcept = default;
Runner& Runner::operator=(Runner&& other) noexcept = default;
Runner::~Runner() = default;

const About& Runner::about() const {
    return connection_->about;
}

Step Runner::start(const Setup& setup, std::span<const Move> moves, Slot slot) {
    return connection_->play(slot, protocol::Start::from(setup), moves);
}

Step Runner::advance(std::span<const Move> moves, Slot slot) {
    return connection_->play(slot, std::nullopt, moves);
}

std::vector<Finish> Runner::simulate(const Setup& setup, const Series& series) {
    return connection_->simulate({protocol::Start::from(setup), series});
}

void Runner::close() {
    connection_->close();
}

std::optional<Path> Runner::log_file() const {
    return connection_->link.log_file();
}

}  // namespace host::runner
