// The pages that are connected to a run: those of its players, and those that watch.
#pragma once

#include "core/model.hpp"
#include "scores/seats.hpp"
#include "web/http/message.hpp"
#include "web/runs/earlier_text.hpp"
#include "web/runs/parting.hpp"

#include <map>
#include <vector>

namespace host::web {

/// It remembers enough of what it has sent for a page that joins later to show the same.
class ConnectedPages {
public:
    using Page = std::shared_ptr<Socket>;

    /// `run` has what every page is first told. No page has a seat in a bot's run.
    ConnectedPages(Json run, scores::SeatedRun seats, std::string invite, bool is_bots);

    void join(const Page& page, const std::string& player);
    void leave(const Page& page) { players_.erase(page); }

    /// Gives `player` the second seat, and tells every page.
    void seat(const std::string& player);

    [[nodiscard]] const scores::SeatedRun& seats() const { return seats_; }
    [[nodiscard]] const std::string& player_of(const Page& page) const { return players_.at(page); }
    [[nodiscard]] bool has_seat(const std::string& player, Seat seat) const;
    [[nodiscard]] bool has_any_seat(const Page& page) const;
    [[nodiscard]] EarlierText& earlier_text() { return earlier_text_; }
    /// Whether any page has a seat.
    [[nodiscard]] bool has_players() const;
    /// Whether the seats are two different players'. An undo would take back the other's move too.
    [[nodiscard]] bool is_between_friends() const;

    /// `message` is of the type "frame".
    void show(Json message);
    void set_paused(bool is_paused);
    /// `message` is of the type "end".
    void show_end(Json message);

    /// For the players alone. It waits for one, if none is connected.
    void notify(std::string message);

    void send(const Json& message) const;
    void send_to_seat(Seat seat, const Json& message) const;
    void part(const Parting& parting);

private:
    [[nodiscard]] Json run_message_for(const Page& page) const;
    void send_frame(Socket& page);
    void send_notices();

    Json run_;
    scores::SeatedRun seats_;
    std::string invite_;
    bool is_bots_;
    std::map<Page, std::string> players_;
    /// It ends before the text of `frame_`.
    EarlierText earlier_text_;
    Json frame_;
    /// `frame_` as it is sent. A frame may be large, so it is written at most once, for all pages.
    SharedText frame_text_;
    Json end_;
    std::vector<std::string> notices_;
};

/// Sends a message of the type "notice".
void send_notice(Socket& page, const std::string& message);

}  // namespace host::web
