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

std::vector<play::Event> Script::events() const {
    play::Recording recording;
    const auto add_ticks = [&](std::uint32_t count) {
        if (count > 0) {
            recording.add({play::Event::Kind::ticks, {}, count});
        }
    };
    add_ticks(opening_ticks);
    for (const Turn& turn : turns) {
        recording.add(turn.input);
        add_ticks(turn.ticks);
    }
    return std::move(recording.events);
}

play::Recording to_recording(const About& game, const Script& script) {
    play::Recording recording =
        play::begin_recording(game, script.setup.options, script.setup.seed, std::nullopt);
    for (play::Event& event : script.events()) {
        recording.add(std::move(event));
    }
    return recording;
}

}  // namespace host::testing
