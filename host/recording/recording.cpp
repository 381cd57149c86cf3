#include "recording/recording.hpp"

#include "core/player_name.hpp"
#include "core/timestamp.hpp"

#include <random>
#include <utility>

namespace host::recording {
namespace {

std::uint64_t draw_from(std::random_device& entropy) {
    return std::uniform_int_distribution<std::uint64_t>{}(entropy);
}

}  // namespace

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
    std::random_device entropy;
    return draw_from(entropy);
}

Recording begin_recording(const About& game, Setup setup, std::optional<std::uint64_t> seed,
                          const std::optional<std::string>& name) {
    // One for all three draws, since making it is slow in a virtual machine.
    std::random_device entropy;
    Recording recording{
        {.run_id = fmt::format("{:016x}{:016x}", draw_from(entropy), draw_from(entropy)),
         .game = game.id,
         .rules_version = game.rules_version,
         .setup = {seed ? *seed : draw_from(entropy), std::move(setup.options),
                   std::move(setup.files)},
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
