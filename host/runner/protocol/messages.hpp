// What the host and the runner say to each other.
//
//     gamehost-runner LIBRARY sandbox|no-sandbox
//
// The runner sends Ready before any of the game's code runs, and then the descriptor. After that
// it answers each request with one reply, or Play with several, and exits after Close. FaultReport
// may take the place of any reply, and is the last.
//
// To add a request: put it in Request and its answer in Reply, handle it in RequestHandler, and
// send it with Connection::ask().
#pragma once

#include "runner/move.hpp"
#include "runner/protocol/call.hpp"
#include "runner/protocol/wire.hpp"
#include "runner/random_runs.hpp"
#include "runner/search.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>
#include <vector>

namespace host::runner::protocol {

inline constexpr std::string_view with_sandbox = "sandbox";
inline constexpr std::string_view without_sandbox = "no-sandbox";

/// Room for a frame and a score that are each at the SDK's limit.
inline constexpr std::size_t max_reply_bytes = std::size_t{9} << 20U;

/// Asks to make moves, render and score. The answer is a Step, or Refused. The moves follow it in
/// the message, so that the runner need not hold them all at once.
struct Play {
    Slot slot = Slot::first;
    /// If there is one, a new run is started first.
    std::optional<Setup> setup{};
    std::uint64_t move_count = 0;
    /// Each tick that is made ahead adds a Step to the answer, in a message of its own.
    Ticking ticking = Ticking::when_given;

    static auto fields(auto& it) { return std::tie(it.slot, it.setup, it.move_count, it.ticking); }
};

/// Asks to play whole runs at random, in the first slot. The answer is Simulated.
struct Simulate {
    Setup setup{};
    RandomRuns runs{};

    static auto fields(auto& it) { return std::tie(it.setup, it.runs); }
};

/// Asks for the levels that a setup offers. The answer is Levels.
struct ListLevels {
    Setup setup{};

    static auto fields(auto& it) { return std::tie(it.setup); }
};

/// Asks to put a copy of one slot's run in another. The answer is Copied.
struct Copy {
    Slot from = Slot::first;
    Slot to = Slot::second;

    static auto fields(auto& it) { return std::tie(it.from, it.to); }
};

/// Asks to call key(), commands() or hint(). The answer is Inspected.
struct Inspect {
    Slot slot = Slot::first;
    Call call = Call::key;

    static auto fields(auto& it) { return std::tie(it.slot, it.call); }
};

/// Asks to start a run in the second slot, and to search from where its moves lead. They follow in
/// the message. The answer is Searched, after at most `first_calls`. Until one of those is final,
/// the host's next message is a SearchOn, and no Request.
struct Search {
    enum class Goal : std::uint8_t { solution, hint, move };

    /// The call that creates the run is the first of these.
    static constexpr std::uint64_t first_calls = 256;

    Goal goal = Goal::solution;
    Setup setup{};
    std::uint64_t most_states = UINT64_MAX;
    Strength strength = Strength::hard;
    std::uint64_t move_count = 0;

    static auto fields(auto& it) {
        return std::tie(it.goal, it.setup, it.most_states, it.strength, it.move_count);
    }
};

/// Lets a search make so many more calls. With none, it ends with what it has found so far.
struct SearchOn {
    std::uint64_t calls = 0;

    static auto fields(auto& it) { return std::tie(it.calls); }
};

/// Asks to destroy each kept copy that is not listed, and then to keep one of the first slot's run
/// under `number`. The answer is CopyKept.
struct KeepCopy {
    std::uint64_t number = 0;
    std::vector<std::uint64_t> still_wanted{};

    static auto fields(auto& it) { return std::tie(it.number, it.still_wanted); }
};

/// Asks to replace the first slot's run by a copy of a kept one. The answer is Copied.
struct RestoreCopy {
    std::uint64_t number = 0;

    static auto fields(auto& it) { return std::tie(it.number); }
};

/// Asks to destroy the runs and exit. The answer is Closed.
struct Close {};

using Request =
    std::variant<Play, Close, Simulate, ListLevels, Copy, Inspect, Search, KeepCopy, RestoreCopy>;

struct Ready {};
struct Closed {};
struct Copied {};

/// The move at `index` did not fit, since the game's last answer was `next`.
struct Refused {
    std::uint64_t index = 0;
    Next next{};

    static auto fields(auto& it) { return std::tie(it.index, it.next); }
};

struct Simulated {
    std::vector<RunResult> results{};

    static auto fields(auto& it) { return std::tie(it.results); }
};

struct Levels {
    std::vector<Level> levels{};

    static auto fields(auto& it) { return std::tie(it.levels); }
};

/// Only the part that was asked for is filled in.
struct Inspected {
    std::string key{};
    std::vector<std::string> commands{};
    Hint hint{};

    static auto fields(auto& it) { return std::tie(it.key, it.commands, it.hint); }
};

struct Searched {
    Solution solution{};
    /// For a hint, if the game is lost: as in HintAnswer.
    std::uint64_t undo = 0;
    bool is_final = false;

    static auto fields(auto& it) { return std::tie(it.solution, it.undo, it.is_final); }
};

struct CopyKept {
    /// False if the runner is short of memory.
    bool is_kept = false;

    static auto fields(auto& it) { return std::tie(it.is_kept); }
};

/// Takes the place of the answer to any request whose setup the game refused.
struct SetupRefused {
    std::string why{};

    static auto fields(auto& it) { return std::tie(it.why); }
};

/// The game failed, or its library could not be loaded.
struct FaultReport {
    enum class Cause : std::uint32_t {
        broke_contract,  ///< `detail` says how the game broke its contract.
        reported,        ///< `detail` is the game's own message.
        out_of_memory,
        missing_dependency,
        undefined_symbol,
        unloadable,
        no_entry,
        other_abi,  ///< `detail` is its number.
        missing_version,
    };

    Cause cause = Cause::broke_contract;
    std::string detail{};

    static auto fields(auto& it) { return std::tie(it.cause, it.detail); }
};

using Reply = std::variant<Ready, About, Step, Refused, Closed, FaultReport, Simulated, Levels,
                           SetupRefused, Copied, Inspected, Searched, CopyKept>;

/// Comes before each message. The mark changes with the protocol, and shows up rubbish at once.
struct Header {
    static constexpr std::string_view mark = "\x7fgh2";
    static constexpr std::size_t size = mark.size() + sizeof(std::uint32_t);
};

/// A message with its header. `write_body` is given a Writer.
template <typename WriteBody>
std::string message(const WriteBody& write_body) {
    Writer out{std::string{Header::mark}};
    out(std::uint32_t{0});
    write_body(out);
    const auto length = static_cast<std::uint32_t>(out.bytes.size() - Header::size);
    std::memcpy(&out.bytes[Header::mark.size()], &length, sizeof length);
    return std::move(out.bytes);
}

inline std::string encode_request(const Request& request) {
    return message([&](Writer& out) { out(request); });
}

inline std::string encode(const Reply& reply) {
    return message([&](Writer& out) { out(reply); });
}

/// The body of the message that `bytes` begins with, once all of it is there. Throws DecodeError.
inline std::optional<std::string_view> first_body(std::string_view bytes, std::size_t max_bytes) {
    if (!Header::mark.starts_with(bytes.substr(0, Header::mark.size()))) {
        throw DecodeError{};
    }
    if (bytes.size() < Header::size) {
        return std::nullopt;
    }
    const auto length = Reader{bytes.substr(Header::mark.size())}.read<std::uint32_t>();
    if (length > max_bytes) {
        throw DecodeError{};
    }
    bytes.remove_prefix(Header::size);
    return bytes.size() < length ? std::nullopt : std::optional{bytes.substr(0, length)};
}

}  // namespace host::runner::protocol
