// Checking a stored score against a replay of its recording.
#pragma once

#include "recording/recording.hpp"
#include "runner/runner.hpp"
#include "scores/tables/store.hpp"
#include "session/session.hpp"

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace host::session {

struct Verdict {
    enum class Kind { verified, mismatched, not_checkable };

    Kind kind = Kind::verified;
    /// Why it is not verified, as a clause.
    std::string reason{};
};

/// What `judge` returns or, if it throws because of a recording or a game, the verdict for that.
Verdict verdict_of(const std::function<Verdict()>& judge);

/// A score with something to say about it, as a clause.
struct Remark {
    /// Its id is 0 for a recording that was handed in.
    scores::Row row{};
    std::string text{};
};

/// Replays each score in a process of its own, so that no verdict depends on what ran before it.
class Verifier {
public:
    using Report = std::function<void(const scores::Stored&, const Verdict&)>;

    explicit Verifier(Session& session) : session_{session}, contests_{session.data} {}

    /// Several threads may call this at once, while nothing else uses the session's catalog.
    Verdict check(const scores::Stored& stored);

    /// Checks the scores of one game or of all, one on each processor, and reports them in order.
    /// Unlike check(), it also holds them to their contests' limits of attempts.
    void check_all(const scores::Store& store, const std::optional<std::string>& game,
                   const Report& report);

    /// Throws Error if the game does not load, and does not try that game again.
    const runner::Runner& loaded_game(const recording::Header& header);

    [[nodiscard]] const scores::Contests& contests() const { return contests_; }

private:
    Session& session_;
    scores::Contests contests_;
    std::mutex mutex_;
    /// These play nothing. Each holds the bytes that all of a game's scores are checked with.
    std::map<std::string, runner::Runner, std::less<>> loaded_;
    std::map<std::string, std::string, std::less<>> unloadable_;
};

}  // namespace host::session
