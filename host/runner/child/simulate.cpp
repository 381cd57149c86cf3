// The answer to Simulate: whole runs, with no message between their moves.
#include "runner/child/request_handler.hpp"
#include "runner/random_player.hpp"

namespace host::runner {

protocol::Reply RequestHandler::answer(const protocol::Simulate& request, Reader& /*rest*/) {
    const RandomRuns& runs = request.runs;
    const std::uint64_t calls_before = calls_.count;
    Setup setup = request.setup;
    Frame choices;
    protocol::Simulated reply;
    for (std::uint64_t index = 0; index < runs.count; ++index) {
        calls_.count = calls_before + index * runs.calls_per_run();
        setup.seed = run_seed(request.setup.seed, runs.first + index);
        reply.results.push_back(play_at_random(setup, runs.most_commands, choices));
    }
    return reply;
}

RunResult RequestHandler::play_at_random(const Setup& setup, std::uint32_t most_commands,
                                         Frame& choices) {
    Instance& run = create(slots_.front(), setup);
    const bool has_commands = descriptor_.verbs.commands != nullptr;
    const auto finish_turn = [&] {
        run.stepper().run_due_ticks(Timer::absent, [&] { give(run, Move::Kind::ticks); });
        open_commands_.clear();
        if (has_commands && run.next().waits()) {
            begin(Call::commands);
            run.read_commands(commands_room_, open_commands_);
        }
        if (open_commands_.empty() && (!has_commands || run.next().waits())) {
            begin(Call::render);
            run.read_choices(choices);
        }
    };

    RandomPlayer player{descriptor_.about, setup};
    std::uint32_t commands = 0;
    for (finish_turn(); run.next().waits() && commands < most_commands; ++commands) {
        give(run, Move::Kind::command,
             open_commands_.empty() ? player.answer(choices) : player.pick(open_commands_));
        finish_turn();
    }

    begin(Call::score);
    const Score score = run.score();
    const RunResult result{score.value, commands, outcome_at(run.next(), score.outcome)};
    destroy(slots_.front());
    return result;
}

}  // namespace host::runner
