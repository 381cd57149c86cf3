#include "web/runs/waiting_scores.hpp"

#include "session/scoring.hpp"
#include "web/site/log.hpp"

namespace host::web {

WaitingScores::WaitingScores(const Site& site)
    : site_{site}, is_added_{!store_all()}, thread_{[this](const std::stop_token& stop) {
          keep_trying(stop);
      }} {}

void WaitingScores::add() {
    const std::lock_guard lock{mutex_};
    is_added_ = true;
    added_.notify_one();
}

bool WaitingScores::store_all() const {
    std::vector<Error> problems;
    try {
        session::Session session = site_.open_session();
        for (const session::Result& result : session::store_waiting_scores(session)) {
            if (result.problem) {
                problems.push_back(*result.problem);
            }
        }
    } catch (const std::exception& error) {
        problems.push_back(as_error(error));
    }
    for (const Error& problem : problems) {
        log_line(fmt::format("A score is waiting to be stored. {}", problem.what()));
    }
    return problems.empty();
}

void WaitingScores::keep_trying(const std::stop_token& stop) {
    using std::chrono::seconds;
    constexpr seconds shortest_pause{1};
    constexpr seconds longest_pause{600};
    seconds pause = shortest_pause;
    for (bool is_done = true;; is_done = store_all()) {
        std::unique_lock lock{mutex_};
        const auto is_added = [this] { return is_added_; };
        if (is_done) {
            added_.wait(lock, stop, is_added);
        } else {
            added_.wait_for(lock, stop, pause, is_added);
        }
        if (stop.stop_requested()) {
            return;
        }
        pause =
            std::exchange(is_added_, false) ? shortest_pause : std::min(pause * 2, longest_pause);
    }
}

}  // namespace host::web
