#include "web/runs/connected_pages.hpp"

#include "web/limits.hpp"

#include <algorithm>
#include <utility>

namespace host::web {

void send_notice(Socket& page, const std::string& message) {
    page.send(to_shared_message({{"type", "notice"}, {"message", message}}));
}

ConnectedPages::ConnectedPages(Json run, scores::SeatedRun seats, std::string invite, bool is_bots)
    : run_(std::move(run)),
      seats_{std::move(seats)},
      invite_{std::move(invite)},
      is_bots_{is_bots},
      earlier_text_{run_["game"]["transcript"] == true} {}

void ConnectedPages::join(const Page& page, const std::string& player) {
    players_[page] = player;
    // Players and watchers are counted apart, so that a crowd cannot keep a player out.
    const auto others = std::ranges::count_if(players_, [&](const auto& other) {
        return has_any_seat(other.first) == has_any_seat(page);
    });
    if (std::cmp_greater(others, limits::watchers)) {
        leave(page);
        part_with_page(*page, {Parting::Reason::refused,
                               fmt::format("This game has its limit of {} watchers. Try again when "
                                           "some have left.",
                                           limits::watchers)});
        return;
    }
    Json run = run_message_for(page);
    run["earlier_text"] = earlier_text_.lines();
    page->send(to_shared_message(run));
    if (!frame_.is_null()) {
        send_frame(*page);
    }
    if (!end_.is_null()) {
        page->send(to_shared_message(end_));
    }
    send_notices();
}

void ConnectedPages::seat(const std::string& player) {
    seats_.second = player;
    seats_.awaits_friend = false;
    for (const auto& [page, name] : players_) {
        page->send(to_shared_message(run_message_for(page)));
    }
}

bool ConnectedPages::has_seat(const std::string& player, Seat seat) const {
    return !is_bots_ && (seat == Seat::first ? seats_.first == player : seats_.second == player);
}

bool ConnectedPages::has_any_seat(const Page& page) const {
    const auto found = players_.find(page);
    return found != players_.end() &&
           (has_seat(found->second, Seat::first) || has_seat(found->second, Seat::second));
}

bool ConnectedPages::has_players() const {
    return std::ranges::any_of(players_,
                               [&](const auto& player) { return has_any_seat(player.first); });
}

bool ConnectedPages::is_between_friends() const {
    return seats_.awaits_friend || seats_.second.value_or(seats_.first) != seats_.first;
}

void ConnectedPages::show(Json message) {
    earlier_text_.add(std::exchange(frame_, std::move(message)));
    frame_text_.reset();
    if (frame_["cause"] == "rewind") {
        earlier_text_.rewind();
    }
    for (const auto& [page, player] : players_) {
        send_frame(*page);
    }
    send_notices();
}

void ConnectedPages::set_paused(bool is_paused) {
    if (!frame_.is_null()) {
        frame_["is_paused"] = is_paused;
        frame_text_.reset();
        send({{"type", "paused"}, {"is_paused", is_paused}});
    }
}

void ConnectedPages::show_end(Json message) {
    end_ = std::move(message);
    send(end_);
}

void ConnectedPages::notify(std::string message) {
    if (!is_bots_) {
        notices_.push_back(std::move(message));
        send_notices();
    }
}

void ConnectedPages::send(const Json& message) const {
    const SharedText text = to_shared_message(message);
    for (const auto& [page, player] : players_) {
        page->send(text);
    }
}

void ConnectedPages::send_to_seat(Seat seat, const Json& message) const {
    for (const auto& [page, player] : players_) {
        if (has_seat(player, seat)) {
            page->send(to_shared_message(message));
        }
    }
}

void ConnectedPages::part(const Parting& parting) {
    for (const auto& [page, player] : std::exchange(players_, {})) {
        part_with_page(*page, parting);
    }
}

Json ConnectedPages::run_message_for(const Page& page) const {
    Json run = run_;
    run["players"] = Json::array({seats_.first, seats_.second ? Json(*seats_.second) : Json()});
    run["seats"] = Json::array();
    for (const Seat seat : {Seat::first, Seat::second}) {
        if (has_seat(player_of(page), seat)) {
            run["seats"].push_back(name_of(seat));
        }
    }
    run["invite"] =
        seats_.awaits_friend && has_seat(player_of(page), Seat::first) ? Json(invite_) : Json();
    return run;
}

void ConnectedPages::send_frame(Socket& page) {
    if (!frame_text_) {
        frame_text_ = to_shared_message(frame_);
    }
    page.send(frame_text_);
}

void ConnectedPages::send_notices() {
    if (notices_.empty() || frame_.is_null() || !has_players()) {
        return;
    }
    for (const std::string& notice : std::exchange(notices_, {})) {
        for (const auto& [page, player] : players_) {
            if (has_any_seat(page)) {
                send_notice(*page, notice);
            }
        }
    }
}

}  // namespace host::web
