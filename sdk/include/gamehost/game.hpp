// The class that a game derives from, and what passes in and out of its verbs.
#pragma once

#include "about.hpp"
#include "frame.hpp"
#include "gamehost.h"
#include "score.hpp"
#include "search.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gamehost {

/// Values of options, by key.
using Settings = std::map<std::string, std::int64_t, std::less<>>;

/// All that a game starts from.
struct Setup {
    std::uint64_t seed = 0;
    Settings options{};
    /// The bytes of each file that the player gave, by the key of its option.
    std::map<std::string, std::string, std::less<>> files{};

    /// An option's value. Empty for one that has no default and was not given.
    [[nodiscard]] std::optional<std::int64_t> find(std::string_view key) const {
        const auto found = options.find(key);
        return found == options.end() ? std::nullopt : std::optional{found->second};
    }

    /// The value of an option that has a default. Throws std::out_of_range for any other key.
    [[nodiscard]] std::int64_t option(std::string_view key) const {
        if (const auto value = find(key)) {
            return *value;
        }
        throw std::out_of_range{"the option \"" + std::string{key} + "\" has no value"};
    }

    /// The bytes of a file, as they were saved. Empty if the player gave none.
    [[nodiscard]] std::optional<std::string_view> file(std::string_view key) const {
        const auto found = files.find(key);
        return found == files.end() ? std::nullopt : std::optional<std::string_view>{found->second};
    }

    bool operator==(const Setup&) const = default;
};

/// The names that came with release 1.1 have a namespace of their own, since earlier games may have
/// a Color or a Level already. `using namespace gamehost::v1_1` gives those and all the others.
namespace v1_1 {

using namespace gamehost;

/// A game's constructor or levels() throws this where the setup is at fault and not the game: its
/// options do not go together, or a file is of no use. The message is whole sentences.
class BadSetup : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The fields mean what those of gh_level do.
struct Level {
    std::string title{};
    std::string variant{};
    std::string problem{};

    bool operator==(const Level&) const = default;
};

}  // namespace v1_1

/// One thing that the player did.
struct Event {
    /// A line as it was typed, or an action's command. Valid during the call.
    std::string_view command{};
    /// Ctrl-C or end of input. The game must end without waiting again.
    bool leave = false;
};

/// What a game wants after a step.
struct Next {
    enum class Kind : std::uint32_t {
        wait = GH_NEXT_WAIT,
        tick = GH_NEXT_TICK,
        over = GH_NEXT_OVER,
    };

    Kind kind = Kind::wait;
    std::uint32_t delay_ms = 0;

    static constexpr Next wait() { return {Kind::wait, 0}; }
    /// Visual front ends show the present frame for `delay_ms` first.
    static constexpr Next tick(std::uint32_t delay_ms = 0) { return {Kind::tick, delay_ms}; }
    static constexpr Next over() { return {Kind::over, 0}; }

    [[nodiscard]] constexpr bool waits() const { return kind == Kind::wait; }
    [[nodiscard]] constexpr bool ticks() const { return kind == Kind::tick; }
    [[nodiscard]] constexpr bool is_over() const { return kind == Kind::over; }

    bool operator==(const Next&) const = default;
};

/// A deterministic state machine. Beside the verbs, a game has `static About about()` and a
/// constructor that takes a `const Setup&` or nothing. An exception that leaves any of them ends
/// the run, and the player sees its message.
class Game {
public:
    Game() = default;
    Game& operator=(const Game&) = delete;
    Game& operator=(Game&&) = delete;
    virtual ~Game() = default;

    /// What comes first, for a game that does not begin by waiting for the player.
    virtual Next start() { return Next::wait(); }

    /// Handles one event from the player.
    virtual Next input(const Event& event) = 0;

    /// Moves the world one step: after Next::tick(), and on a real-time game's timer.
    virtual Next tick() { return Next::wait(); }

    /// Describes all there is to see now, into an empty frame.
    virtual void render(Frame& frame) const = 0;

    [[nodiscard]] virtual Score score() const = 0;

protected:
    // Only a game that names Verb::copy is ever copied.
    Game(const Game&) = default;
    Game(Game&&) = default;
};

}  // namespace gamehost
