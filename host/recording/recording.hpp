// A run as the list of its events. Saves, undo, replays and verification are all built on this.
#pragma once

#include "core/error.hpp"
#include "core/model.hpp"
#include "platform/path.hpp"
#include "recording/event_list.hpp"
#include "recording/opponent.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace host::recording {

/// What a run's command line named on this machine. Only a save holds it, and only a resume obeys
/// it, so a recording that is passed around neither gives paths away nor has any followed.
struct LocalPaths {
    std::optional<Path> library{};
    std::optional<Path> scores_file{};
    std::optional<Path> record_file{};

    bool operator==(const LocalPaths&) const = default;
};

enum class SeedKind {
    plain,
    secret,   ///< It is a contest's, and is never written.
    missing,  ///< It is secret, and has not been filled in since the recording was read.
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
    /// The game lets the player undo without the run being marked as assisted.
    bool undo_is_free = false;
    /// Empty for a run that is in no contest.
    std::string contest{};
    /// Puts a contest's attempts in order within the second of `started_at`.
    std::int64_t started_ms = 0;
    SeedKind seed_kind = SeedKind::plain;
    /// Empty for a game of one seat.
    std::optional<Opponent> opponent{};

    [[nodiscard]] bool is_against(Against kind) const { return opponent && opponent->kind == kind; }

    bool operator==(const Header&) const = default;
};

struct Recording {
    Header header{};
    EventList events{};
    /// The score at the end. A recording that has not ended has none, nor has one of release 1.0.
    std::optional<Score> result{};

    /// Whether add() would count `event` in the last event. It does so for ticks with no score.
    [[nodiscard]] bool would_join(const RecordedEvent& event) const;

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
inline constexpr std::string_view assist_hint = "hint";
inline constexpr std::string_view assist_no_clock = "no clock";

/// The recording of a run that is about to start. It has the options and files of `setup`. Without
/// a `seed` it gets a random one, and without a `name` it is played under the login name.
Recording begin_recording(const About& game, Setup setup, std::optional<std::uint64_t> seed,
                          const std::optional<std::string>& name);

std::uint64_t random_seed();

}  // namespace host::recording
