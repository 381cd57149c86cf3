#include "runner/client/simulate.hpp"

#include <algorithm>

namespace host::runner {
namespace {

bool is_possible(const RunResult& result, const RandomRuns& series) {
    if (result.outcome == Outcome::playing) {
        return result.commands == series.most_commands;
    }
    return result.outcome <= Outcome::quit && result.commands <= series.most_commands;
}

}  // namespace

std::vector<RunResult> ask_to_simulate(Connection& connection, const protocol::Simulate& request) {
    const RandomRuns& series = request.series;
    const std::string message =
        protocol::message([&](Writer& out) { out(protocol::Request{request}); });
    try {
        auto [results] = connection.expect<protocol::Simulated>(
            connection.ask(message, Call::create, series.games * series.calls_per_game()));
        if (results.size() != series.games ||
            !std::ranges::all_of(results, [&](auto& each) { return is_possible(each, series); })) {
            connection.fail(DecodeError{}.what());
        }
        return std::move(results);
    } catch (const Fault& fault) {
        const std::uint64_t finished = connection.calls_made() / series.calls_per_game();
        throw SimulationFault{fault,
                          series.first + std::min<std::uint64_t>(finished, series.games - 1)};
    }
}

}  // namespace host::runner
