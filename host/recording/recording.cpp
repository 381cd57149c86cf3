#include "recording/recording.hpp"

#include "core/player_name.hpp"
#include "core/timestamp.hpp"
#include "platform/environment.hpp"

#include <utility>

namespace host::recording {

bool Recording::would_join(const RecordedEvent& event) const {
    const auto is_plain_ticks = [](const RecordedEvent& each) {
        return each.kind == RecordedEvent::Kind::ticks && !each.score;
    };
    return is_plain_ticks(event) && !events.empty() && is_plain_ticks(events.back());
}

void Recording::add(RecordedEvent event) {
    if (would_join(event)) {
        event.count += events.back().count;
        events.pop_back();
    }
    events.push_back(event);
}

std::uint64_t random_seed() {
    return platform::random_number();
}

Recording begin_recording(const About& game, Setup setup, std::optional<std::uint64_t> seed,
                          const std::optional<std::string>& name) {
    Recording recording{
        {.run_id =
             fmt::format("{:016x}{:016x}", platform::random_number(), platform::random_number()),
         .game = game.id,
         .rules_version = game.rules_version,
         .setup = {seed ? *seed : random_seed(), std::move(setup.options), std::move(setup.files)},
         .player = name ? *name : default_player_name(),
         .name_is_given = name.has_value(),
         .started_at = timestamp_now(),
         .undo_is_free = game.undo == Undo::free}};
    if (seed) {
        recording.add({RecordedEvent::Kind::assist, std::string{assist_chosen_seed}});
    }
    return recording;
}

}  // namespace host::recording
