#include "testing/script.hpp"

namespace host::testing {

Script Script::first(std::size_t count) const {
    return {
        setup, opening_ticks, {turns.begin(), turns.begin() + static_cast<std::ptrdiff_t>(count)}};
}

std::size_t Script::steps() const {
    std::size_t count = opening_ticks;
    for (const Turn& turn : turns) {
        count += 1 + turn.ticks;
    }
    return count;
}

std::vector<recording::RecordedEvent> Script::events() const {
    recording::Recording recording;
    const auto add_ticks = [&](std::uint32_t count) {
        if (count > 0) {
            recording.add({recording::RecordedEvent::Kind::ticks, {}, count});
        }
    };
    add_ticks(opening_ticks);
    for (const Turn& turn : turns) {
        recording.add(turn.input);
        add_ticks(turn.ticks);
    }
    return {recording.events.begin(), recording.events.end()};
}

recording::Recording to_recording(const About& game, const Script& script) {
    recording::Recording recording =
        recording::begin_recording(game, script.setup, script.setup.seed, std::nullopt);
    for (recording::RecordedEvent& event : script.events()) {
        recording.add(std::move(event));
    }
    return recording;
}

}  // namespace host::testing
