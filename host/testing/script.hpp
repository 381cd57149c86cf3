// One game as a list of turns.
#pragma once

#include "core/model.hpp"
#include "recording/recording.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace host::testing {

struct Turn {
    /// A command, a name or a leave; or a real-time game's timer, while the player does nothing.
    recording::RecordedEvent input{};
    /// How many ticks followed it.
    std::uint32_t ticks = 0;
};

/// A Playout follows the inputs alone and finds the ticks anew. So, unlike a recording, a script
/// can lose any of its turns and still be played.
struct Script {
    Setup setup{};
    std::uint32_t opening_ticks = 0;
    std::vector<Turn> turns{};

    /// The game up to the end of so many turns.
    [[nodiscard]] Script first(std::size_t count) const;

    /// How many steps it has after the one that creates the game.
    [[nodiscard]] std::size_t steps() const;

    [[nodiscard]] std::vector<recording::RecordedEvent> events() const;
};

recording::Recording to_recording(const About& game, const Script& script);

}  // namespace host::testing
