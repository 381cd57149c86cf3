// What the host and the runner say to each other.
//
//     gamehost-runner LIBRARY sandbox|no-sandbox
//
// The runner sends Ready before any of the plugin's code runs, and then the descriptor. After that
// it answers each request with one reply, and exits after Close. FaultReport may take the place of any
// reply, and is the last.
//
// To add a request: put it in Request and its answer in Reply, handle it in RequestHandler, and send it
// with Connection::ask().
#pragma once

#include "runner/conduct.hpp"
#include "runner/move.hpp"
#include "runner/random_runs.hpp"
#include "runner/protocol/wire.hpp"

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

/// A Setup, as it travels.
struct Start {
    std::uint64_t seed = 0;
    std::vector<Detail> options{};

    static Start from(const Setup& setup) {
        Start start{setup.seed};
        for (const auto& [key, value] : setup.options) {
            start.options.push_back({key, value});
        }
        return start;
    }

    [[nodiscard]] Setup to_setup() const {
        Setup setup{seed};
        for (const auto& [key, value] : options) {
            setup.options[key] = value;
        }
        return setup;
    }

    static auto fields(auto& it) { return std::tie(it.seed, it.options); }
};

/// Make moves, render and score. Answered with a Step, or Refused. The moves follow it in the
/// message, so that the runner need not hold them all at once.
struct Play {
    Slot slot = Slot::first;
    /// Create the game first.
    std::optional<Start> start{};
    std::uint64_t move_count = 0;

    static auto fields(auto& it) { return std::tie(it.slot, it.start, it.move_count); }
};

/// Play whole games at random, in the first slot. Answered with Simulated.
struct Simulate {
    /// Its seed is that of the series.
    Start start{};
    RandomRuns series{};

    static auto fields(auto& it) { return std::tie(it.start, it.series); }
};

/// Destroy the games and exit. Answered with Closed.
struct Close {};

using Request = std::variant<Play, Close, Simulate>;

struct Ready {};
struct Closed {};

/// A move did not fit.
struct Refused {
    std::uint64_t index = 0;
    Objection objection = Objection::over;

    static auto fields(auto& it) { return std::tie(it.index, it.objection); }
};

struct Simulated {
    std::vector<RunResult> results{};

    static auto fields(auto& it) { return std::tie(it.results); }
};

struct FaultReport {
    enum class Cause : std::uint32_t {
        breach,    ///< `detail` says how the game broke its contract.
        reported,  ///< `detail` is the game's own message.
        out_of_memory,
        missing_dependency,
        undefined_symbol,
        unloadable,
        no_entry,
        other_abi,  ///< `detail` is its number.
    };

    Cause cause = Cause::breach;
    std::string detail{};

    static auto fields(auto& it) { return std::tie(it.cause, it.detail); }
};

using Reply = std::variant<Ready, About, Step, Refused, Closed, FaultReport, Simulated>;

/// Comes before each message. The mark changes with the protocol, and shows up rubbish at once.
struct Header {
    static constexpr std::string_view mark = "\x7fgh1";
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
