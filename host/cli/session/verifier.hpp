// Checking a stored score against a replay of its recording.
#pragma once

#include "cli/context.hpp"
#include "play/recording.hpp"
#include "runner/runner.hpp"
#include "scores/tables/store.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace host::cli {

struct Verdict {
    enum class Kind { verified, mismatched, not_checkable };

    Kind kind = Kind::verified;
    /// Why it is not verified, as a clause.
    std::string reason{};
};

/// Keeps a runner for each game, so that a score costs no new process.
class Verifier {
public:
    explicit Verifier(Context& context) : context_{context} {}

    Verdict check(const scores::Stored& stored);

private:
    /// Throws Error if the game does not load, and does not try that game again.
    runner::Runner take_runner(const play::Header& header);
    Verdict replay(const scores::Stored& stored, play::Recording recording);

    Context& context_;
    std::map<std::string, runner::Runner, std::less<>> idle_;
    std::map<std::string, std::string, std::less<>> unloadable_;
};

}  // namespace host::cli
