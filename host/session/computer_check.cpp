#include "session/computer_check.hpp"

#include "core/unicode.hpp"
#include "session/seats.hpp"

namespace host::session {

std::string computer_refusal(const Run& run) {
    const recording::Header& header = run.recording().header;
    if (!header.opponent || header.opponent->kind != Against::computer) {
        return {};
    }
    if (header.opponent->search_version != runner::search_version) {
        throw recording::Unplayable{
            "the computer played it with search version {}, and this gamehost has version {}",
            header.opponent->search_version, runner::search_version};
    }
    const runner::Searcher searcher{run.runner()};
    // This run refuses a move that is made from the wrong seat.
    Run again{run.runner().fresh(), Recording{header}};
    runner::RunSoFar so_far{header.setup};
    for (std::size_t index = 0; index < run.history().move_count(); ++index) {
        const RecordedEvent event = run.history().move(index);
        try {
            again.apply(event);
        } catch (const recording::BadRecording& bad) {
            return fmt::format("in its recording, {}", bad.what());
        }
        if (event.kind == RecordedEvent::Kind::reply) {
            const std::string chosen = searcher.choose_move(so_far, header.opponent->strength);
            if (chosen != event.text) {
                return fmt::format(
                    "on line {} of its recording the computer plays {}, but it "
                    "would have played {}",
                    event.line, in_quotes(event.text), in_quotes(chosen));
            }
        }
        so_far.moves.push_back(to_move(event));
    }
    return {};
}

}  // namespace host::session
