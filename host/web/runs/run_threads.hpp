// The runs that are being played. Each has a thread of its own, since a call into a game may block,
// and a runner ends with the thread that started it.
#pragma once

#include "scores/seats.hpp"
#include "web/runs/inbox.hpp"

#include <functional>
#include <future>
#include <list>
#include <thread>
#include <vector>

namespace host::web {

/// What others may know of a run that is being played.
struct RunSummary {
    scores::SeatedRun seats{};
    std::string title{};
    std::int64_t score = 0;
    bool is_bots = false;
    bool is_over = false;
    /// A run that has none only shows its end, for as long as a player's page is open. The limit on
    /// connections is enough for those.
    bool has_runner = true;
};

struct ServedRun {
    RunSummary summary;
    std::shared_ptr<Inbox> inbox;
};

class RunThreads;

/// What the thread of a run has in hand.
class RunThread {
public:
    RunThread(RunThreads& all, RunSummary summary)
        : all_{all}, served_{std::move(summary), std::make_shared<Inbox>()} {}

    [[nodiscard]] Inbox& inbox() const { return *served_.inbox; }

    /// Tells others how the run stands. The first call lets RunThreads::start() return.
    void publish(RunSummary summary);

    /// Until the run has begun, whatever its thread throws is thrown by RunThreads::start().
    [[nodiscard]] bool has_begun() const { return has_begun_; }

private:
    friend class RunThreads;

    RunThreads& all_;
    /// The run's thread changes these only under the mutex of `all_`.
    ServedRun served_;
    bool has_begun_ = false;
    bool has_ended_ = false;
    std::promise<ServedRun> beginning_;
    std::jthread thread_;
};

/// Any thread may use it.
class RunThreads {
public:
    /// It either publishes its run or throws.
    using Job = std::function<void(RunThread&)>;

    /// Does `job` in a new thread, and waits until its run has begun. If a run with the id in
    /// `seats` is being played already, this returns that one. Throws Refused past a limit.
    ServedRun start(const scores::SeatedRun& seats, Job job);

    [[nodiscard]] std::optional<ServedRun> find(const std::string& run_id) const;

    /// The runs that have begun and are not over.
    [[nodiscard]] std::vector<RunSummary> list() const;

    /// Has a run's thread end as its player gives the run up, and waits for that.
    void end(const std::string& run_id);

    /// Has every run suspended, and waits for that. No more can be started.
    void stop();

private:
    friend class RunThread;

    [[nodiscard]] const RunThread* thread_of(const std::string& run_id) const;
    void check_limits(const std::string& player) const;
    void work(RunThread& thread, const Job& job);

    mutable std::mutex mutex_;
    std::condition_variable thread_ended_;
    std::list<RunThread> threads_;
    bool is_stopping_ = false;
};

}  // namespace host::web
