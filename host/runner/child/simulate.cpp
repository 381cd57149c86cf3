// The RequestHandler's answer to Simulate: whole games, with no message between their moves.
#include "runner/random_player.hpp"
#include "runner/child/offer.hpp"
#include "runner/child/request_handler.hpp"

namespace host::runner {

protocol::Reply RequestHandler::answer(const protocol::Simulate& request, Reader& /*rest*/) {
    const RandomRuns& series = request.series;
    const std::uint64_t calls_before = progress_.count;
    Setup setup = request.start.to_setup();
    Offer offer;
    protocol::Simulated reply;
    reply.results.reserve(series.games);
    for (std::uint64_t index = 0; index < series.games; ++index) {
        progress_.count = calls_before + index * series.calls_per_game();
        setup.seed = game_seed(request.start.seed, series.first + index);
        reply.results.push_back(play_at_random(setup, series.most_commands, offer));
    }
    return reply;
}

RunResult RequestHandler::play_at_random(const Setup& setup, std::uint32_t most_commands, Offer& offer) {
    std::optional<Running>& slot = games_.front();
    destroy(slot);
    begin(Call::create);
    Running& game = slot.emplace(descriptor_, setup);
    const auto settle = [&] {
        while (game.instance.next().ticks()) {
            call(Move::Kind::ticks, {}, game);
        }
    };

    RandomPlayer player{descriptor_.about, setup};
    std::uint32_t commands = 0;
    for (settle(); game.instance.next().waits() && commands < most_commands; ++commands) {
        begin(Call::render);
        offer.take_from(game.instance);
        call(Move::Kind::command, offer.answer_of(player), game);
        settle();
        if (descriptor_.about.is_real_time() && game.instance.next().waits()) {
            call(Move::Kind::ticks, {}, game);
            settle();
        }
    }

    begin(Call::score);
    const Score score = game.instance.score();
    if (score.outcome > Outcome::quit) {
        throw gamehost::bridge::Breach{"its outcome is not one that gamehost.h defines"};
    }
    const Outcome outcome = outcome_at(game.instance.next(), score.outcome);
    destroy(slot);
    return {score.value, commands, outcome};
}

}  // namespace host::runner
