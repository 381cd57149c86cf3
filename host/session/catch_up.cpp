#include "session/catch_up.hpp"

#include <vector>

namespace host::session {

std::optional<runner::Step> CatchUp::give_batch(runner::Runner& runner,
                                                const recording::History& history,
                                                std::size_t count) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    std::vector<runner::Move> batch;
    for (std::size_t bytes = 0;
         done + batch.size() < total && batch.size() < count && bytes < most_bytes;) {
        bytes += batch.emplace_back(to_move(history.move(done + batch.size()))).text.size();
    }
    try {
        runner::Step step = done == 0 ? runner.start(history.recording().header.setup, batch)
                                      : runner.advance(batch);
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
