// Checking a stored score against a replay of its recording.
#pragma once

#include "recording/recording.hpp"
#include "runner/runner.hpp"
#include "scores/tables/store.hpp"
#include "session/session.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace host::session {

struct Verdict {
    enum class Kind { verified, mismatched, not_checkable };

    Kind kind = Kind::verified;
    /// Why it is not verified, as a clause.
    std::string reason{};
};

/// Keeps a runner for each game, so that a score costs no new process.
class Verifier {
public:
    explicit Verifier(Session& session) : session_{session} {}

    Verdict check(const scores::Stored& stored);

private:
    /// Throws Error if the game does not load, and does not try that game again.
    runner::Runner take_runner(const recording::Header& header);
    Verdict replay(const scores::Stored& stored, recording::Recording recording);

    Session& session_;
    std::map<std::string, runner::Runner, std::less<>> idle_;
    std::map<std::string, std::string, std::less<>> unloadable_;
};

}  // namespace host::session
