#include "runner/searcher.hpp"

#include "core/unicode.hpp"
#include "runner/client/connection.hpp"
#include "runner/client/hinted_cells.hpp"
#include "runner/client/make_safe.hpp"
#include "runner/offered_commands.hpp"
#include "runner/search_slots.hpp"

#include <algorithm>
#include <utility>

namespace host::runner {
namespace {

using Goal = protocol::Search::Goal;

/// Waits for a slot, if the launch has any.
std::optional<SearchSlots::Held> await_slot(const Launch& launch, SearchSlots::Purpose purpose,
                                            const std::stop_token& stop) {
    if (!launch.search_slots) {
        return std::nullopt;
    }
    return std::optional<SearchSlots::Held>{std::in_place, *launch.search_slots, purpose, stop};
}

protocol::Searched checked_report(Connection& connection, protocol::Reply reply,
                                  std::size_t moves) {
    auto report = connection.expect<protocol::Searched>(std::move(reply));
    if (report.solution.result > Solution::Result::draw ||
        report.solution.limit > Solution::Limit::commands || report.undo > moves) {
        connection.fail_for_rubbish();
    }
    connection.blame(Call::commands, [&] { check_commands(report.solution.commands); });
    return report;
}

/// Has the runner search in batches of calls. `go_on` is shown the report of each but the last.
protocol::Searched run_search(Connection& connection, protocol::Search request, const RunSoFar& run,
                              const std::function<bool(const Solution&)>& go_on) {
    // Long enough to make a round trip cheap, and short enough to stop in good time.
    constexpr std::chrono::milliseconds batch_time{10};
    constexpr std::uint64_t most_calls = std::uint64_t{1} << 20U;
    request.setup = run.setup;
    request.move_count = run.moves.size();
    std::string message = protocol::message([&](Writer& out) {
        out(protocol::Request{request});
        std::ranges::for_each(run.moves, std::ref(out));
    });
    std::uint64_t calls = protocol::Search::first_calls;
    for (Call first = Call::create;; first = Call::copy) {
        protocol::Searched report =
            checked_report(connection, connection.ask(message, first, calls), run.moves.size());
        if (report.is_final) {
            return report;
        }
        if (calls == 0) {
            connection.fail_for_rubbish();
        }
        calls = connection.time_taken() < batch_time ? std::min(2 * calls, most_calls) : calls;
        calls = go_on(report.solution) ? calls : 0;
        message = protocol::message([&](Writer& out) { out(protocol::SearchOn{calls}); });
    }
}

/// Gives a command to the run itself, with the ticks that follow. A search has seen only copies,
/// and has trusted the list of commands, so this is where a wrong one of either is found.
Step play_found(Runner& runner, Connection& connection, const std::string& command) {
    using enum Fault::Kind;
    if (!runner.stepper().allows(Move::Kind::command)) {
        connection.fail(Call::copy, "it ended where its copy had gone on", broke_contract);
    }
    Step step = runner.advance(std::array{Move::command(command)});
    if (runner.about().has(Verb::commands) && refusal_in(step.frame) != nullptr) {
        connection.fail(
            Call::commands,
            fmt::format("it listed {} as open, and then refused it", in_quotes(command)),
            broke_contract);
    }
    runner.stepper().run_due_ticks(Timer::absent,
                                   [&] { step = runner.advance(std::array{Move::ticks()}); });
    return step;
}

}  // namespace

Searcher::Searcher(const Runner& runner)
    : launch_{runner.connection_->launch()}, library_{runner.connection_->library()} {}

Runner Searcher::start_runner(const std::stop_token& stop,
                              std::optional<Clock::time_point> deadline) const {
    Launch launch = launch_;
    launch.stop = stop;
    launch.deadline = deadline;
    Runner runner{std::make_unique<Connection>(launch, library_)};
    if (launch.search_slots) {
        // A busy machine all but stops a process of the lowest priority, so short searches are
        // spared.
        runner.connection_->lower_priority_after(std::chrono::milliseconds{100});
    }
    return runner;
}

HintAnswer Searcher::hint(const RunSoFar& run, const std::stop_token& stop,
                          std::chrono::milliseconds time) const {
    using enum HintAnswer::Kind;
    const auto slot = await_slot(launch_, SearchSlots::Purpose::hint, stop);
    // The search is asked to stop a little early, to leave time for showing what it has.
    const Clock::time_point end_of_search = Clock::now() + time * 5 / 6;
    HintAnswer answer;
    try {
        Runner runner = start_runner(stop, Clock::now() + time);
        const Frame frame = runner.start(run.setup, run.moves).frame;
        if (runner.about().has(Verb::hint)) {
            answer.hint = runner.hint();
        }
        if (!answer.hint.command.empty()) {
            answer.kind = move;
            answer.cells = cells_that_send(frame, answer.hint.command);
        } else if (is_searched_for_hints(runner.about())) {
            const auto [solution, undo, is_final] = run_search(
                *runner.connection_, {Goal::hint}, run,
                [&](const Solution& /*so_far*/) { return Clock::now() < end_of_search; });
            if (!solution.commands.empty()) {
                answer = {move, {solution.commands.front()}};
                const Step next = play_found(runner, *runner.connection_, answer.hint.command);
                answer.cells = cells_that_change(frame, next.frame);
            } else if (solution.result == Solution::Result::lost) {
                answer.kind = cannot_be_won;
                answer.undo = undo;
            }
        }
    } catch (const Cancelled&) {
        if (stop.stop_requested()) {
            throw;
        }
        answer.kind = answer.kind == nothing_found ? too_late : answer.kind;
    }
    return answer;
}

std::string Searcher::choose_move(const RunSoFar& run, Strength strength,
                                  const std::stop_token& stop) const {
    const auto slot = await_slot(launch_, SearchSlots::Purpose::move, stop);
    Runner runner = start_runner(stop);
    runner.start(run.setup, run.moves);
    const Solution found =
        run_search(*runner.connection_, {.goal = Goal::move, .strength = strength}, run,
                   [](const Solution& /*so_far*/) { return true; })
            .solution;
    if (found.commands.empty()) {
        runner.connection_->fail(Call::commands, "it offered the computer no command to choose",
                                 Fault::Kind::broke_contract);
    }
    play_found(runner, *runner.connection_, found.commands.front());
    return found.commands.front();
}

Solution Searcher::solve(const RunSoFar& run, std::uint64_t most_states,
                         const std::function<void(const Solution&)>& show,
                         const std::stop_token& stop) const {
    Runner runner = start_runner(stop);
    Step step = runner.start(run.setup, run.moves);
    const auto go_on = [&](const Solution& so_far) {
        if (show) {
            show(so_far);
        }
        return true;
    };
    Solution found =
        run_search(*runner.connection_, {.most_states = most_states}, run, go_on).solution;
    for (const std::string& command : found.commands) {
        step = play_found(runner, *runner.connection_, command);
    }
    if (found.result == Solution::Result::won && !runner.about().has(Verb::turn) &&
        step.score.outcome != Outcome::won) {
        runner.connection_->fail(Call::copy, "it was not won by the commands that won its copy",
                                 Fault::Kind::broke_contract);
    }
    return found;
}

}  // namespace host::runner
