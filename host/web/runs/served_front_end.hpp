// What the front end of a page's run and that of a bot's have in common.
#pragma once

#include "session/scoring.hpp"
#include "ui/front_end.hpp"
#include "ui/json/frame_gatherer.hpp"
#include "web/runs/connected_pages.hpp"
#include "web/runs/server.hpp"

#include <deque>
#include <optional>

namespace host::web {

/// It lives in the run's thread. It takes what comes to the inbox, and shows each frame to the
/// pages that are connected.
class ServedFrontEnd : public ui::FrontEnd {
public:
    /// Plays `run` until it is over or suspended. If it is over, this stores its score and returns
    /// the result. Otherwise the run stands in its save, and parting() says why.
    std::optional<session::Result> play_out(session::Session& session, session::LiveRun& run);

    void show(const session::View& view) override;
    ui::Request wait(Deadline deadline) override;
    ui::Request poll() override;
    void show_hint(const session::GivenHint& hint) override;
    bool hold(std::chrono::milliseconds delay) override;
    bool keep_waiting(std::string_view reason) override;
    void notify(std::string_view message) override;
    void refuse(std::string_view reason) override;

    /// Why the run's thread is to end. Empty while it goes on.
    [[nodiscard]] const std::optional<Parting>& parting() const { return parting_; }

protected:
    /// What a player has asked for, until the run is ready for it.
    struct Asked {
        ui::Request request{};
        ConnectedPages::Page page{};
        /// The page may have gone by the time that the run is ready.
        std::string player{};
        std::shared_ptr<void> unhandled{};
    };

    ServedFrontEnd(Server& server, RunThread& thread, const session::Run& run,
                   const scores::SeatedRun& seats, bool is_bots);

    /// Whether whoever plays the run is connected.
    [[nodiscard]] virtual bool has_player() const = 0;
    /// False for an event that is a page's.
    virtual bool take_from_bot(Event& /*event*/) { return false; }
    /// A message from a page that has a seat. `asked` has all but its request. Throws Error.
    virtual void take_from_player(const Json& /*message*/, const Asked& /*asked*/) {}
    /// Called as the run is about to be given a request. False if that has been turned down.
    virtual bool allows(const Asked& /*asked*/) { return true; }
    /// Called for each frame, as it is sent.
    virtual void on_frame(const Json& /*frame*/) {}

    /// Deals with one event. False if none came by `deadline`, or the run's thread is to end.
    bool take_event(Deadline deadline);

    void ask(Asked asked);
    /// It does nothing unless the game is played against the clock.
    void set_paused(bool is_paused);
    void show_end(const session::Result& result, bool can_repeat, bool has_next_level);

    /// Undo would take back another player's move too.
    [[nodiscard]] bool has_two_players() const;

    Server& server_;
    ConnectedPages pages_;
    std::optional<Parting> parting_;
    /// The seat of the human who moves next.
    Seat turn_ = Seat::first;
    /// When a page that has a seat last sent anything.
    Clock::time_point heard_at_ = Clock::now();

private:
    void send_frame();
    void route(Event event);
    void take_from_page(const Event& event);
    void take_message(const Event& event, bool is_player);
    [[nodiscard]] Clock::time_point suspension_time() const;
    /// Whether `request` would have the score stored under a name that is not the player's.
    [[nodiscard]] bool is_other_name(const ui::Request& request) const;

    RunThread& thread_;
    RunSummary summary_;
    ui::FrameGatherer frames_;
    /// The message for the next frame, but for the frame itself.
    Json message_;
    std::vector<std::size_t> shown_boards_;
    std::deque<Asked> asked_;
    bool is_timed_;
    bool is_paused_ = is_timed_;
    bool asks_name_ = false;
    /// Whether the save of a run that is over still holds its score.
    bool is_saved_ = false;
    Clock::time_point moved_at_ = Clock::now();
    /// When the player was last seen to be connected.
    Clock::time_point present_at_ = Clock::now();
};

}  // namespace host::web
