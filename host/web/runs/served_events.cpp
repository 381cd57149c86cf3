// How a ServedFrontEnd takes the events in its inbox, and when it gives up waiting for them.
#include "web/limits.hpp"
#include "web/runs/served_front_end.hpp"

#include <gamehost/words.hpp>

namespace host::web {

bool ServedFrontEnd::take_event(Deadline deadline) {
    if (parting_) {
        return false;
    }
    const Clock::time_point latest = suspension_time();
    std::optional<Event> event = thread_.inbox().take(std::min(deadline.value_or(latest), latest));
    if (has_player()) {
        present_at_ = Clock::now();
    }
    const bool has_come = event.has_value();
    if (has_come) {
        route(*std::move(event));
    }
    if (thread_.inbox().is_stopping()) {
        parting_ = {"restart", "The server is stopping. The game is saved.", CloseCode::going_away};
    } else if (Clock::now() >= suspension_time()) {
        parting_ = has_player()
                       ? Parting{"idle", "Nobody has moved for a while. The game is saved.",
                                 CloseCode::going_away}
                       : Parting{"away", "The player is away.", CloseCode::going_away};
    }
    return has_come && !parting_;
}

Clock::time_point ServedFrontEnd::suspension_time() const {
    return has_player() ? moved_at_ + limits::idle_time() : present_at_ + limits::away_time();
}

void ServedFrontEnd::route(Event event) {
    if (event.kind == Event::Kind::seated) {
        pages_.seat(event.player);
        summary_.seats = pages_.seats();
        thread_.publish(summary_);
    } else if (event.kind == Event::Kind::remove) {
        parting_ = {"over", "This game was given up."};
    } else if (take_from_bot(event)) {
        moved_at_ = Clock::now();
    } else {
        take_from_page(event);
    }
}

void ServedFrontEnd::take_from_page(const Event& event) {
    if (event.kind == Event::Kind::joined) {
        pages_.join(event.socket, event.player);
    }
    const bool is_player = pages_.has_any_seat(event.socket);
    if (is_player) {
        heard_at_ = Clock::now();
    }
    if (event.kind == Event::Kind::message) {
        return take_message(event, is_player);
    }
    if (event.kind == Event::Kind::left) {
        pages_.leave(event.socket);
    }
    if (is_player) {
        moved_at_ = Clock::now();
        set_paused(true);
    }
}

void ServedFrontEnd::take_message(const Event& event, bool is_player) {
    try {
        const Json message = parse_object(event.message.text);
        if (message.at("type") == "ping") {
            event.socket->send(to_message({{"type", "pong"}}));
        } else if (is_player) {
            moved_at_ = Clock::now();
            take_from_player(message, {.page = event.socket,
                                       .player = pages_.player_of(event.socket),
                                       .unhandled = event.message.unhandled});
        } else {
            throw Refused{Status::forbidden,
                          "You are watching. Only its players can move in a game."};
        }
    } catch (const Json::exception&) {
        event.socket->send(notice_message("The server did not understand that. Reload the page."));
    } catch (const Error& error) {
        event.socket->send(notice_message(server_.site.without_paths(error.what())));
    }
}

void ServedFrontEnd::ask(Asked asked) {
    asked_.push_back(std::move(asked));
}

void ServedFrontEnd::set_paused(bool is_paused) {
    if (is_paused == is_paused_ || !is_timed_ || summary_.is_over) {
        return;
    }
    is_paused_ = is_paused;
    pages_.set_paused(is_paused);
    if (!is_paused) {
        asked_.push_back({{ui::Request::Kind::unpaused}});
    }
}

bool ServedFrontEnd::has_two_players() const {
    const scores::SeatedRun& seats = pages_.seats();
    return seats.awaits_friend || seats.second.value_or(seats.first) != seats.first;
}

bool ServedFrontEnd::is_other_name(const ui::Request& request) const {
    const std::string_view name = gamehost::trim(request.command);
    return asks_name_ && !name.empty() && name != summary_.seats.first;
}

}  // namespace host::web
