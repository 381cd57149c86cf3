// Everyone who is connected to a run: its bot or its players' pages, and the pages that watch.
#pragma once

#include "session/run.hpp"
#include "ui/front_end.hpp"
#include "web/runs/connected_pages.hpp"
#include "web/runs/server.hpp"

#include <deque>
#include <optional>

namespace host::web {

enum class PlayedBy { pages, bot };

/// What a player has asked for, until the run is ready for it.
struct Asked {
    ui::Request request{};
    /// It is null unless a page has asked.
    ConnectedPages::Page page{};
    /// The page may have left by the time that the run is ready.
    std::string player{};
    std::shared_ptr<void> unhandled{};
};

/// Which run a page wants to go on to from one that is over.
struct NextRunChoice {
    bool is_next_level = false;
    ConnectedPages::Page page{};
};

/// It lives in the run's thread, and turns the events in its inbox into its players' requests.
/// Every wait ends early once there is a parting().
class RunClients {
public:
    RunClients(const Server& server, RunThread& thread, const session::Run& run,
               const scores::SeatedRun& seats, PlayedBy played_by);

    [[nodiscard]] bool is_played_by_bot() const { return summary_.is_bots; }
    /// Whether the run's bot has come, or a page that has a seat is connected.
    [[nodiscard]] bool has_player() const { return bot_ != nullptr || pages_.has_players(); }
    /// Only a game that is played against the clock is ever paused.
    [[nodiscard]] bool is_paused() const { return is_paused_; }
    [[nodiscard]] ConnectedPages& pages() { return pages_; }

    /// Why the run's thread is to end. Empty while it goes on.
    [[nodiscard]] const std::optional<Parting>& parting() const { return parting_; }

    /// Until the first step has been noted, nobody can connect.
    [[nodiscard]] bool has_begun() const { return thread_.has_begun(); }

    /// Tells others how the run stands. The first call waits for a player, so that nothing happens
    /// unseen and there is someone to tell of a fault.
    void note_step(const session::View& view);

    /// `message` is of the type "frame".
    void show(Json message);

    /// `message` is of the type "end". The run's runner has ended.
    void show_end(Json message);

    /// The oldest request. Empty if there is none by `deadline`, which a pause puts off.
    std::optional<Asked> await_request(Deadline deadline);

    /// Whether the oldest request is of this kind.
    [[nodiscard]] bool is_next(ui::Request::Kind kind) const;

    /// Takes the events that have come or come within `time`, and keeps the requests for later.
    void take_events_for(std::chrono::milliseconds time);

    /// For a run that is over. Empty once its players have all left.
    std::optional<NextRunChoice> await_next_run_choice();

    /// Tells everyone why, and closes their sockets.
    void part(const Parting& parting);

private:
    /// False if no event came by `deadline`, or there is a parting.
    bool take_event(Deadline deadline);
    [[nodiscard]] Clock::time_point suspension_time() const;
    void route(Event event);
    void take_from_bot(Event event);
    void take_from_page(const Event& event);
    void take_message(const Event& event);
    void ask(Asked asked);
    void set_paused(bool is_paused);

    RunThread& thread_;
    RunSummary summary_;
    ConnectedPages pages_;
    std::shared_ptr<Socket> bot_;
    std::deque<Asked> asked_;
    std::optional<NextRunChoice> next_run_choice_;
    std::optional<Parting> parting_;
    bool is_timed_;
    bool is_paused_ = is_timed_;

    // When a player last moved, was last connected, and last sent anything at all.
    Clock::time_point moved_at_ = Clock::now();
    Clock::time_point present_at_ = moved_at_;
    Clock::time_point heard_at_ = moved_at_;
};

}  // namespace host::web
