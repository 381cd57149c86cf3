#include "session/catch_up.hpp"

#include <vector>

namespace host::session {

std::optional<runner::Step> CatchUp::give_batch(runner::Runner& runner, Checkpoints& checkpoints,
                                                const recording::History& history,
                                                std::size_t count) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    const auto is_copy_due = [&](std::size_t place) {
        return place < total && checkpoints.is_due(place, total) &&
               history.move(place).kind != recording::RecordedEvent::Kind::ticks;
    };
    if (is_started && is_copy_due(done)) {
        checkpoints.keep(runner, done);
    }
    std::vector<runner::Move> batch;
    for (std::size_t bytes = 0; done + batch.size() < total && batch.size() < count &&
                                bytes < most_bytes && !is_copy_due(done + batch.size());) {
        bytes += batch.emplace_back(to_move(history.move(done + batch.size()))).text.size();
    }
    try {
        runner::Step step = is_started ? runner.advance(batch)
                                       : runner.start(history.recording().header.setup, batch);
        is_started = true;
        done += batch.size();
        return done == total ? std::optional{std::move(step)} : std::nullopt;
    } catch (const runner::Refusal& refusal) {
        throw refused_event(history.move(done + refusal.index), refusal);
    } catch (const runner::BadSetup& refusal) {
        throw RefusedSetup{refusal};
    }
}

recording::BadRecording refused_event(const recording::RecordedEvent& event,
                                      const runner::Refusal& refusal) {
    const std::string what = event.line == 0 ? "a move" : fmt::format("line {}", event.line);
    return recording::BadRecording{"{} does not fit the game: {}", what, refusal.what()};
}

}  // namespace host::session
