#include "runner/simulate.hpp"

#include <algorithm>

namespace host::runner {
namespace {

bool is_possible(const Finish& finish, const Series& series) {
    if (finish.outcome == Outcome::playing) {
        return finish.commands == series.most_commands;
    }
    return finish.outcome <= Outcome::quit && finish.commands <= series.most_commands;
}

}  // namespace

std::vector<Finish> ask_to_simulate(Link& link, const protocol::Simulate& request) {
    const Series& series = request.series;
    const std::string message =
        protocol::message([&](Writer& out) { out(protocol::Request{request}); });
    try {
        auto [finishes] = link.expect<protocol::Simulated>(
            link.ask(message, Call::create, series.games * series.calls_per_game()));
        if (finishes.size() != series.games ||
            !std::ranges::all_of(finishes, [&](auto& each) { return is_possible(each, series); })) {
            link.fail(Garbled{}.what());
        }
        return std::move(finishes);
    } catch (const Fault& fault) {
        const std::uint64_t finished = link.calls_made() / series.calls_per_game();
        throw SeriesFault{fault,
                          series.first + std::min<std::uint64_t>(finished, series.games - 1)};
    }
}

}  // namespace host::runner
