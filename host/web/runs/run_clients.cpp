#include "web/runs/run_clients.hpp"

#include "web/limits.hpp"
#include "web/runs/run_messages.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace host::web {
namespace {

constexpr const char* not_understood = "The server did not understand that. Reload the page.";

/// What a page's message asks of the run itself, if anything.
std::optional<ui::Request> request_in(const Json& message) {
    using enum ui::Request::Kind;
    static const std::map<std::string, ui::Request::Kind> kinds{
        {"command", command}, {"leave", leave}, {"undo", undo}, {"redo", redo}, {"hint", hint}};
    const auto kind = kinds.find(message.at("type").get<std::string>());
    if (kind == kinds.end()) {
        return std::nullopt;
    }
    return ui::Request{kind->second,
                       kind->second == command ? message.at("command").get<std::string>() : ""};
}

std::string without_line_end(std::string line) {
    for (const char end : {'\n', '\r'}) {
        if (line.ends_with(end)) {
            line.pop_back();
        }
    }
    return line;
}

}  // namespace

RunClients::RunClients(const Server& server, RunThread& thread, const session::Run& run,
                       const scores::SeatedRun& seats, PlayedBy played_by)
    : thread_{thread},
      summary_{.seats = seats, .title = run.game().title, .is_bots = played_by == PlayedBy::bot},
      pages_{run_message(run), seats, server.invite_to(seats.run_id), summary_.is_bots},
      is_timed_{run.game().is_real_time() && !summary_.is_bots} {}

void RunClients::note_step(const session::View& view) {
    const bool is_first = !has_begun();
    summary_.score = view.step.score.value;
    summary_.is_over = view.step.next.is_over();
    thread_.publish(summary_);
    if (summary_.is_over) {
        // A socket is not read while too many of its requests wait, and these never get their turn.
        asked_.clear();
    }
    // A move that took long to answer does not leave its player less time for the next.
    if (view.cause != session::Cause::tick) {
        moved_at_ = Clock::now();
    }
    while (is_first && !has_player() && take_event({})) {
    }
}

void RunClients::show(Json message) {
    if (bot_) {
        bot_->send(to_shared_message(message.at("frame")));
    }
    pages_.show(std::move(message));
}

void RunClients::show_end(Json message) {
    summary_.has_runner = false;
    thread_.publish(summary_);
    pages_.show_end(std::move(message));
}

std::optional<Asked> RunClients::await_request(Deadline deadline) {
    if (Clock::now() - heard_at_ > limits::silent_time) {
        set_paused(true);
    }
    for (bool is_due = false; asked_.empty() && !parting_ && !is_due;) {
        take_event(is_paused_ ? std::nullopt : deadline);
        is_due = !is_paused_ && deadline && Clock::now() >= *deadline;
    }
    if (asked_.empty() || parting_) {
        return std::nullopt;
    }
    Asked asked = std::move(asked_.front());
    asked_.pop_front();
    return asked;
}

bool RunClients::is_next(ui::Request::Kind kind) const {
    return !asked_.empty() && asked_.front().request.kind == kind;
}

void RunClients::take_events_for(std::chrono::milliseconds time) {
    // Those that have come get a moment more, but a stream of them does not hold the run up.
    constexpr std::chrono::milliseconds longest_overrun{2};
    const Clock::time_point end = Clock::now() + time;
    while (take_event(end) && Clock::now() < end + longest_overrun) {
    }
}

std::optional<NextRunChoice> RunClients::await_next_run_choice() {
    while (!next_run_choice_ && has_player() && take_event({})) {
    }
    return std::exchange(next_run_choice_, std::nullopt);
}

void RunClients::part(const Parting& parting) {
    if (bot_) {
        part_with_bot(*bot_, parting);
    }
    pages_.part(parting);
}

bool RunClients::take_event(Deadline deadline) {
    using enum Parting::Reason;
    if (parting_) {
        return false;
    }
    const Clock::time_point latest = suspension_time();
    std::optional<Event> event = thread_.inbox().take(std::min(deadline.value_or(latest), latest));
    if (has_player()) {
        present_at_ = Clock::now();
    }
    const bool has_come = event.has_value();
    if (event) {
        route(*std::move(event));
    }
    if (thread_.inbox().is_stopping()) {
        parting_ = {restart, "The server is stopping. The game is saved."};
    } else if (Clock::now() >= suspension_time()) {
        parting_ = has_player() ? Parting{idle, "Nobody has moved for a while. The game is saved."}
                                : Parting{away, "The player is away."};
    }
    return has_come && !parting_;
}

Clock::time_point RunClients::suspension_time() const {
    return has_player() ? moved_at_ + limits::idle_time() : present_at_ + limits::away_time();
}

void RunClients::route(Event event) {
    if (event.kind == Event::Kind::seated) {
        pages_.seat(event.player);
        summary_.seats = pages_.seats();
        thread_.publish(summary_);
    } else if (event.kind == Event::Kind::remove) {
        parting_ = {Parting::Reason::over, "This game was given up."};
    } else if (event.kind == Event::Kind::bot_joined || event.socket == bot_) {
        take_from_bot(std::move(event));
    } else {
        take_from_page(event);
    }
}

void RunClients::take_from_bot(Event event) {
    moved_at_ = Clock::now();
    if (event.kind == Event::Kind::bot_joined) {
        bot_ = event.socket;
    } else if (event.kind == Event::Kind::left) {
        ask({{ui::Request::Kind::leave}});
    } else {
        ask({.request = {.command = without_line_end(std::move(event.message.text))},
             .unhandled = event.message.unhandled});
    }
}

void RunClients::take_from_page(const Event& event) {
    if (event.kind == Event::Kind::joined) {
        pages_.join(event.socket, event.player);
    }
    const bool is_player = pages_.has_any_seat(event.socket);
    if (is_player) {
        heard_at_ = Clock::now();
    }
    if (event.kind == Event::Kind::left) {
        pages_.leave(event.socket);
    }
    if (event.kind == Event::Kind::message) {
        try {
            take_message(event);
        } catch (const Json::exception&) {
            send_notice(*event.socket, not_understood);
        } catch (const Refused& refused) {
            send_notice(*event.socket, refused.what());
        }
    } else if (is_player) {
        moved_at_ = Clock::now();
        set_paused(true);
    }
}

void RunClients::take_message(const Event& event) {
    const ConnectedPages::Page& page = event.socket;
    const Json message = parse_object(event.message.text);
    const Json& type = message.at("type");
    if (type == "ping") {
        page->send(to_shared_message({{"type", "pong"}}));
        return;
    }
    if (!pages_.has_any_seat(page)) {
        throw Refused{Status::forbidden, "You are watching. Only its players can move in a game."};
    }
    moved_at_ = Clock::now();
    if (std::optional<ui::Request> request = request_in(message)) {
        set_paused(false);
        ask({*std::move(request), page, pages_.player_of(page), event.message.unhandled});
    } else if (type == "pause" || type == "unpause") {
        set_paused(type == "pause");
    } else if (type != "again" && type != "next_level") {
        send_notice(*page, not_understood);
    } else if (summary_.is_over) {
        next_run_choice_ = {type == "next_level", page};
    } else {
        send_notice(*page, "This game is not over yet.");
    }
}

void RunClients::ask(Asked asked) {
    if (!summary_.is_over) {
        asked_.push_back(std::move(asked));
    }
}

void RunClients::set_paused(bool is_paused) {
    if (is_paused == is_paused_ || !is_timed_ || summary_.is_over) {
        return;
    }
    is_paused_ = is_paused;
    pages_.set_paused(is_paused);
    if (!is_paused) {
        ask({{ui::Request::Kind::unpaused}});
    }
}

}  // namespace host::web
