// The calls into a game, and how the runner shows the host which one it is in.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace host::runner {

/// What a game was doing.
enum class Call : std::uint32_t {
    load,
    create,
    input,
    tick,
    render,
    score,
    levels,
    copy,
    key,
    commands,
    turn,
    hint,
    destroy,
    unload
};

/// "input", "render" and so on.
constexpr std::string_view name_of(Call call) {
    constexpr std::array<std::string_view, 14> names{
        "load", "create", "input",    "tick", "render", "score",   "levels",
        "copy", "key",    "commands", "turn", "hint",   "destroy", "unload"};
    return names.at(static_cast<std::size_t>(call));
}

/// The runner's latest call. It fits one word of shared memory, so a batch of moves can be timed
/// call by call with no message for each.
struct Progress {
    /// How many calls have begun since the library was loaded.
    std::uint64_t count = 0;
    Call call = Call::load;

    /// A game can write any word there, so every word gives a valid Progress.
    static constexpr Progress from_word(std::uint64_t word) {
        return {word / kinds, static_cast<Call>(word % kinds)};
    }
    [[nodiscard]] constexpr std::uint64_t word() const {
        return count * kinds + static_cast<std::uint64_t>(call);
    }

private:
    static constexpr std::uint64_t kinds = static_cast<std::uint64_t>(Call::unload) + 1;
};

}  // namespace host::runner
