#include "runner/client/causes.hpp"

#include "core/limits.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"

#include <utility>

namespace host::runner {
namespace {

/// A game's words, safe and of a length that suits a message.
std::string excerpt(std::string_view text) {
    constexpr std::size_t most_characters = 300;
    return safe_line(abridged(text, most_characters));
}

std::string lack_of_memory() {
    return fmt::format("it ran out of memory (the limit is {} MiB)",
                       limits::game_memory_bytes >> 20U);
}

std::string manner_of(const platform::Ending& ending) {
    using enum platform::Ending::Kind;
    switch (ending.kind) {
        case exited: return fmt::format("it exited with status {}", ending.status);
        case aborted: return "it aborted";
        case stack_overflow: return "it overflowed its stack";
        case out_of_memory: return lack_of_memory();
        case killed: return "it was killed";
        default: return fmt::format("it crashed ({})", ending.detail);
    }
}

}  // namespace

std::string cause_of(const platform::Ending& ending, std::string_view last_words) {
    // The C++ runtime prints an exception that nothing caught, and aborts.
    constexpr std::string_view uncaught = "what():  ";
    if (ending.kind == platform::Ending::Kind::aborted && last_words.starts_with(uncaught)) {
        return fmt::format("it threw \"{}\"", excerpt(last_words.substr(uncaught.size())));
    }
    // A runtime gives up when it is denied these. Whatever else it left behind is misleading.
    using enum platform::Ending::Kind;
    if (ending.was_denied_events && ending.kind != killed && ending.kind != stack_overflow) {
        return "it ended after the sandbox denied it epoll or eventfd, which Go's runtime needs";
    }
    if (last_words.empty()) {
        return manner_of(ending);
    }
    return fmt::format("{} after printing \"{}\"", manner_of(ending), excerpt(last_words));
}

std::string cause_of(const protocol::FaultReport& report) {
    switch (report.cause) {
        case protocol::FaultReport::Cause::broke_contract: return excerpt(report.detail);
        case protocol::FaultReport::Cause::out_of_memory: return lack_of_memory();
        default: return fmt::format("it reported the error \"{}\"", excerpt(report.detail));
    }
}

std::string cause_of_time_out() {
    return "it did not return within " + counted(limits::call_time().count(), "second");
}

std::optional<LibraryProblem> problem_of(const protocol::FaultReport& report) {
    using enum protocol::FaultReport::Cause;
    const std::string detail = excerpt(report.detail);
    switch (report.cause) {
        case missing_dependency:
            return LibraryProblem{
                fmt::format("needs {}, which is not among the system's libraries", detail),
                "Link it in statically, since a copy beside the game is not used. Install that "
                "library instead if your system has a package of it."};
        case missing_version:
            return LibraryProblem{
                fmt::format("needs {}, and this system's is older", detail),
                detail.find("libstdc++") != std::string::npos ||
                        detail.find("libgcc") != std::string::npos
                    ? "Link the game with -static-libstdc++ -static-libgcc."
                    : "Build the game on this system, or on one that is no newer."};
        case undefined_symbol:
            return LibraryProblem{fmt::format("uses the symbol {}, which nothing defines", detail),
                                  "Rebuild the game with all of its sources and libraries."};
        case unloadable:
            return LibraryProblem{"cannot be loaded: " + detail,
                                  "Rebuild the game on this system."};
        case no_entry:
            return LibraryProblem{"is not a game: it does not export gamehost_game()",
                                  "If it is yours, register the game with GAMEHOST_GAME."};
        case other_abi:
            return LibraryProblem{
                fmt::format("needs SDK ABI {}, but this host has ABI {}", detail, GH_ABI),
                "Upgrade gamehost, or rebuild the game."};
        default: return std::nullopt;
    }
}

Fault make_fault(Fault::Kind kind, Call call, std::string_view name, std::string_view cause,
                 const std::optional<Path>& log_file) {
    std::string message = fmt::format("{} failed in {}: {}.", name, name_of(call), cause);
    if (call == Call::load) {
        message += " Mend it, or tell its author.";
    }
    if (log_file) {
        message += fmt::format(" What it printed is in {}.", to_text(*log_file));
    }
    Fault fault{kind, call, safe_line(message)};
    fault.name = safe_line(name);
    fault.cause = safe_line(cause);
    return fault;
}

BadSetup bad_setup(std::string_view name, const protocol::SetupRefused& refused) {
    return BadSetup{"{} cannot be played with these options. {}", name, excerpt(refused.why)};
}

Fault not_a_game(const Path& library, LibraryProblem problem) {
    const std::string name = safe_line(to_text(library));
    Fault fault{Fault::Kind::not_a_game, Call::load,
                safe_line(fmt::format("{} {}. {}", name, problem.cause, problem.remedy))};
    fault.name = name;
    fault.problem = std::move(problem);
    return fault;
}

}  // namespace host::runner
