// A run as the list of its events. Saves, undo, replays and verification are all built on this.
#pragma once

#include "core/error.hpp"
#include "core/model.hpp"
#include "platform/path.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::recording {

/// What a run's command line named on this machine. Only a save holds it, and only a resume obeys
/// it, so a recording that is passed around neither gives paths away nor has any followed.
struct LocalPaths {
    std::optional<Path> library{};
    std::optional<Path> scores_file{};
    std::optional<Path> record_file{};

    bool operator==(const LocalPaths&) const = default;
};

struct Header {
    /// Tells this run from every other, so that its score is stored once.
    std::string run_id{};
    std::string game{};
    std::uint32_t rules_version = 0;
    Setup setup{};
    std::string player{};
    /// `player` was given at the start, and answers the game's first question for a name.
    bool name_is_given = false;
    std::string started_at{};
    LocalPaths local{};

    bool operator==(const Header&) const = default;
};

struct RecordedEvent {
    enum class Kind {
        command,
        name,  ///< A command that answered a question for the player's name.
        leave,
        ticks,
        undo,
        redo,
        assist,  ///< The run had help of a kind that the game cannot know of.
        end,     ///< The game is over.
    };

    Kind kind = Kind::command;
    /// The command, the name, the kind of help, or the time of the end.
    std::string text{};
    std::uint32_t count = 1;
    /// Where it stood in the file that it was read from, for messages.
    std::size_t line = 0;

    bool operator==(const RecordedEvent& other) const {
        return kind == other.kind && text == other.text && count == other.count;
    }
};

struct Recording {
    Header header{};
    std::vector<RecordedEvent> events{};

    /// Appends an event. Ticks join the run of ticks before them.
    void add(RecordedEvent event);

    [[nodiscard]] bool has_ended() const {
        return !events.empty() && events.back().kind == RecordedEvent::Kind::end;
    }

    bool operator==(const Recording&) const = default;
};

/// A recording that is damaged, or that does not fit its game. The message is a clause, such as
/// "line 7 is not JSON", for the caller to put after the recording's name.
class BadRecording : public Error {
public:
    using Error::Error;
};

/// A recording that may well be sound, but needs a game, rules or a host that is not here.
class Unplayable : public BadRecording {
public:
    using BadRecording::BadRecording;
};

/// The kinds of help that the host notes.
inline constexpr std::string_view assist_chosen_seed = "chosen seed";
inline constexpr std::string_view assist_no_clock = "no clock";

/// The recording of a run that is about to start. Without a `seed` it gets a random one, and
/// without a `name` it is played under the login name.
Recording begin_recording(const About& game, Settings options, std::optional<std::uint64_t> seed,
                          const std::optional<std::string>& name);

std::uint64_t random_seed();

}  // namespace host::recording
