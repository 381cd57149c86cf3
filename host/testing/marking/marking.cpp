#include "testing/marking/marking.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <list>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace host::testing {
namespace {

Mark judge(const Case& played, const Transcript& transcript) {
    Mark mark{.problem = transcript.problem, .lines_read = transcript.lines_read};
    if (mark.problem.empty()) {
        mark.difference = first_difference(played.expected, transcript.output);
        mark.printed = mark.difference ? transcript.printed : "";
    }
    return mark;
}

/// Whether two inputs are the same for their first `lines`, where the end counts as a line.
bool begin_alike(std::string_view one, std::string_view other, std::size_t lines) {
    const auto agreed = std::ranges::mismatch(one, other).in1 - one.begin();
    return one == other ||
           std::cmp_greater_equal(std::count(one.begin(), one.begin() + agreed, '\n'), lines);
}

/// How far one library's marking has come.
struct LibraryWork {
    MarkedLibrary result;
    bool is_loading = false;
    /// It plays nothing itself. Each case gets a fresh process with the bytes that it loaded.
    std::shared_ptr<const runner::Runner> loaded{};
    std::size_t cases_begun = 0;
    std::size_t cases_done = 0;
    /// The cases in which it timed out.
    std::vector<std::size_t> time_outs{};

    [[nodiscard]] bool is_done() const { return cases_done == result.marks.size(); }
};

class Marking {
public:
    explicit Marking(const MarkingPlan& plan) : plan_{plan}, launch_{plan.launch} {
        launch_.stop = stop_.get_token();
        works_.reserve(plan.libraries.size());
        for (const NamedLibrary& library : plan.libraries) {
            works_.push_back({{library, std::vector<Mark>(plan.cases.size())}});
            queue_.push_back(&works_.back());
        }
        while (jobs_.size() < plan.jobs) {
            jobs_.emplace_back([this] { run_job(); });
        }
    }

    Marking(const Marking&) = delete;
    Marking& operator=(const Marking&) = delete;
    Marking(Marking&&) = delete;
    Marking& operator=(Marking&&) = delete;

    ~Marking() {
        const std::scoped_lock lock{mutex_};
        stop_.request_stop();
        changed_.notify_all();
    }

    std::vector<MarkedLibrary> await(const MarkingObserver& observer) {
        std::vector<const LibraryWork*> slow;
        for (const LibraryWork& work : works_) {
            bool has_timed_out = false;
            wait_until(observer, [&] {
                has_timed_out = !work.time_outs.empty();
                return has_timed_out || work.is_done();
            });
            if (has_timed_out) {
                slow.push_back(&work);
            } else {
                observer.show_library(work.result);
            }
        }
        for (const LibraryWork* work : slow) {
            wait_until(observer, [&] { return work->is_done(); });
            observer.show_library(work->result);
        }
        std::vector<MarkedLibrary> results;
        results.reserve(works_.size());
        for (LibraryWork& work : works_) {
            results.push_back(std::move(work.result));
        }
        return results;
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Shows progress until `holds`, which is called under the lock. Throws what a job has thrown.
    void wait_until(const MarkingObserver& observer, const std::function<bool()>& holds) {
        const auto is_settled = [&] { return error_ || holds(); };
        Lock lock{mutex_};
        do {
            const std::uint64_t done = marks_done_;
            lock.unlock();
            observer.show_progress(done);
            lock.lock();
        } while (!changed_.wait_for(lock, std::chrono::milliseconds{100}, is_settled));
        if (error_) {
            std::rethrow_exception(error_);
        }
    }

    void run_job() {
        try {
            Lock lock{mutex_};
            while (!queue_.empty() && !stop_.stop_requested()) {
                const auto next = std::ranges::find_if(
                    queue_, [](const LibraryWork* work) { return !work->is_loading; });
                if (next == queue_.end()) {
                    changed_.wait(lock);
                } else if ((*next)->loaded) {
                    mark_next_case(**next, lock);
                } else {
                    load(**next, lock);
                }
            }
        } catch (...) {
            const std::scoped_lock lock{mutex_};
            error_ = error_ ? error_ : std::current_exception();
            changed_.notify_all();
        }
    }

    /// This and the next function release the lock while the game's code runs.
    void load(LibraryWork& work, Lock& lock) {
        work.is_loading = true;
        lock.unlock();
        std::shared_ptr<const runner::Runner> loaded;
        std::string problem;
        try {
            loaded = std::make_shared<runner::Runner>(launch_, work.result.library.file);
        } catch (const runner::Fault& fault) {
            problem = fault.what();
        }
        lock.lock();
        work.is_loading = false;
        work.loaded = std::move(loaded);
        if (!work.loaded) {
            std::ranges::fill(work.result.marks, Mark{problem});
            work.cases_done = work.result.marks.size();
            marks_done_ += work.cases_done;
            queue_.remove(&work);
        }
        changed_.notify_all();
    }

    void mark_next_case(LibraryWork& work, Lock& lock) {
        const std::size_t index = work.cases_begun++;
        std::shared_ptr<const runner::Runner> loaded = work.loaded;
        if (work.cases_begun == plan_.cases.size()) {
            work.loaded.reset();
            queue_.remove(&work);
        }
        std::optional<Mark> mark = repeated_time_out(work, index);
        bool has_timed_out = false;
        if (!mark) {
            lock.unlock();
            const Transcript transcript = play(*loaded, work.result.library, plan_.cases[index]);
            loaded.reset();
            mark = judge(plan_.cases[index], transcript);
            has_timed_out = transcript.has_timed_out;
            lock.lock();
        }
        work.result.marks[index] = *std::move(mark);
        ++work.cases_done;
        ++marks_done_;
        if (has_timed_out) {
            work.time_outs.push_back(index);
            // Its other cases may hang too, so every other library goes first.
            if (queue_.remove(&work) > 0) {
                queue_.push_back(&work);
            }
        }
        if (has_timed_out || work.is_done()) {
            changed_.notify_all();
        }
    }

    /// A game that hung after some lines of input would hang after the same lines again, since it
    /// is deterministic. Waiting for that in each case could take minutes.
    [[nodiscard]] std::optional<Mark> repeated_time_out(const LibraryWork& work,
                                                        std::size_t index) const {
        for (const std::size_t earlier : work.time_outs) {
            const Mark& mark = work.result.marks[earlier];
            if (begin_alike(plan_.cases[earlier].input, plan_.cases[index].input,
                            mark.lines_read)) {
                return mark;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Transcript play(const runner::Runner& loaded, const NamedLibrary& library,
                                  const Case& played) const {
        try {
            return plan_.play({library.file, loaded.fresh()}, played);
        } catch (const runner::Fault& fault) {
            return {.problem = fault.what()};
        }
    }

    const MarkingPlan& plan_;
    std::stop_source stop_;
    runner::Launch launch_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<LibraryWork> works_;
    /// The libraries that have a case still to begin.
    std::list<LibraryWork*> queue_;
    std::uint64_t marks_done_ = 0;
    std::exception_ptr error_;

    /// These are last, so that they have ended before anything that they use is destroyed.
    std::vector<std::jthread> jobs_;
};

}  // namespace

std::size_t MarkedLibrary::passed() const {
    return static_cast<std::size_t>(std::ranges::count_if(marks, &Mark::has_passed));
}

std::vector<MarkedLibrary> mark(const MarkingPlan& plan, const MarkingObserver& observer) {
    return Marking{plan}.await(observer);
}

}  // namespace host::testing
