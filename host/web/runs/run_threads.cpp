#include "web/runs/run_threads.hpp"

#include "web/http/message.hpp"
#include "web/limits.hpp"
#include "web/site/log.hpp"

#include <algorithm>
#include <utility>

namespace host::web {

void RunThread::publish(RunSummary summary) {
    const std::lock_guard lock{all_.mutex_};
    served_.summary = std::move(summary);
    if (!std::exchange(has_begun_, true)) {
        beginning_.set_value(served_);
    }
}

ServedRun RunThreads::start(const scores::SeatedRun& seats, Job job) {
    std::unique_lock lock{mutex_};
    threads_.remove_if([](const RunThread& thread) { return thread.has_ended_; });
    if (const RunThread* playing = thread_of(seats.run_id)) {
        return playing->served_;
    }
    check_limits(seats.first);

    // It joins the list only once its thread has started, which may fail.
    std::list<RunThread> made;
    RunThread& thread = made.emplace_back(*this, RunSummary{seats});
    std::future<ServedRun> beginning = thread.beginning_.get_future();
    thread.thread_ = std::jthread{[this, &thread, job = std::move(job)] { work(thread, job); }};
    threads_.splice(threads_.end(), made);
    lock.unlock();
    return beginning.get();
}

std::optional<ServedRun> RunThreads::find(const std::string& run_id) const {
    const std::lock_guard lock{mutex_};
    const RunThread* thread = thread_of(run_id);
    return thread != nullptr ? std::optional{thread->served_} : std::nullopt;
}

std::vector<RunSummary> RunThreads::list() const {
    const std::lock_guard lock{mutex_};
    std::vector<RunSummary> runs;
    for (const RunThread& thread : threads_) {
        const RunSummary& run = thread.served_.summary;
        if (thread.has_begun_ && !thread.has_ended_ && !run.is_over) {
            runs.push_back(run);
        }
    }
    return runs;
}

void RunThreads::end(const std::string& run_id) {
    std::unique_lock lock{mutex_};
    thread_ended_.wait(lock, [&] {
        const RunThread* thread = thread_of(run_id);
        if (thread != nullptr) {
            thread->inbox().push({Event::Kind::remove});
        }
        return thread == nullptr;
    });
}

void RunThreads::stop() {
    std::list<RunThread> ending;
    const std::lock_guard lock{mutex_};
    is_stopping_ = true;
    for (const RunThread& thread : threads_) {
        thread.inbox().stop();
    }
    // The threads are joined as `ending` is destroyed, which is after the lock is released.
    ending.swap(threads_);
}

const RunThread* RunThreads::thread_of(const std::string& run_id) const {
    const auto found = std::ranges::find_if(threads_, [&](const RunThread& thread) {
        return !thread.has_ended_ && thread.served_.summary.seats.run_id == run_id;
    });
    return run_id.empty() || found == threads_.end() ? nullptr : &*found;
}

void RunThreads::check_limits(const std::string& player) const {
    if (is_stopping_) {
        throw Refused{Status::unavailable, "The server is stopping. Try again in a minute."};
    }
    const auto all = std::ranges::count_if(
        threads_, [](const RunThread& thread) { return thread.served_.summary.has_runner; });
    if (std::cmp_greater_equal(all, limits::served_runs)) {
        throw Refused{Status::unavailable,
                      "The server is full: {} games are being played. Try again in a minute.",
                      limits::served_runs};
    }
    const auto own = std::ranges::count_if(threads_, [&](const RunThread& thread) {
        return thread.served_.summary.seats.first == player && !thread.served_.summary.is_over;
    });
    if (std::cmp_greater_equal(own, limits::served_runs_of_player)) {
        throw Refused{Status::too_many_requests,
                      "{} is playing {} games at once, which is the limit. Close one, and try "
                      "again in a minute.",
                      player, limits::served_runs_of_player};
    }
}

void RunThreads::work(RunThread& thread, const Job& job) {
    std::exception_ptr failure;
    try {
        job(thread);
    } catch (const std::exception& error) {
        failure = std::current_exception();
        if (thread.has_begun_) {
            log_line(as_error(error).what());
        }
    }
    thread.inbox().close();
    const std::lock_guard lock{mutex_};
    thread.has_ended_ = true;
    thread_ended_.notify_all();
    if (!thread.has_begun_) {
        thread.beginning_.set_exception(failure);
    }
}

}  // namespace host::web
