#include "web/runs/served_front_end.hpp"

#include "core/limits.hpp"
#include "ui/json/step_json.hpp"

#include <gamehost/words.hpp>

namespace host::web {

void ServedFrontEnd::show(const session::View& view) {
    if (view.playback) {
        retell(view, *view.playback);
        return;
    }
    // However quick the computer is, a page is told of its move apart from the player's.
    if (has_clock() && view.cause == session::Cause::reply) {
        send_frame();
    }
    const ConnectedPages& pages = clients_.pages();
    frames_.add(view, !pages.is_between_friends());
    const auto* prompt = view.step.frame.find<Prompt>();
    asks_name_ = prompt != nullptr && prompt->asks == Ask::name && !pages.seats().second;
    const bool has_two_humans = view.opponent && view.opponent->kind == recording::Against::human;
    turn_ = has_two_humans ? view.step.turn : Seat::first;
    clients_.note_step(view);
}

ui::Request ServedFrontEnd::wait(Deadline deadline) {
    using enum ui::Request::Kind;
    for (;;) {
        send_frame();
        std::optional<Asked> asked = clients_.await_request(deadline);
        if (!asked) {
            return {clients_.parting() ? suspend : timed_out};
        }
        if (admit(*asked)) {
            return std::move(asked->request);
        }
    }
}

ui::Request ServedFrontEnd::poll() {
    using enum ui::Request::Kind;
    // A bot gets one frame for each command, with the computer's reply in it.
    if (has_clock()) {
        send_frame();
    }
    clients_.take_events_for({});
    if (has_clock() && (clients_.is_next(leave) || clients_.is_next(undo))) {
        return wait(Clock::now());
    }
    return {clients_.parting() ? suspend : timed_out};
}

void ServedFrontEnd::show_hint(const session::GivenHint& hint) {
    Json message = frames_.hint_message(hint);
    message["message"] = site_.without_paths(hint.message);
    clients_.pages().send_to_seat(turn_, message);
}

bool ServedFrontEnd::hold(std::chrono::milliseconds delay) {
    const bool is_shown = has_clock() && delay.count() > 0;
    if (is_shown) {
        send_frame();
    }
    clients_.take_events_for(is_shown ? delay : std::chrono::milliseconds{});
    return !clients_.parting();
}

bool ServedFrontEnd::keep_waiting(std::string_view /*reason*/) {
    send_frame();
    return hold({});
}

void ServedFrontEnd::notify(std::string_view message) {
    if (!message.empty()) {
        clients_.pages().notify(site_.without_paths(std::string{message}));
    }
}

void ServedFrontEnd::send_frame() {
    if (frames_.has_message()) {
        clients_.show(frames_.take(clients_.is_paused()));
    }
}

void ServedFrontEnd::retell(const session::View& view, const session::Playback& playback) {
    // The frame with which the run is resumed repeats the last step's.
    clients_.pages().earlier_text().add(
        {{"command", view.command ? Json(*view.command) : Json()},
         {"frame", playback.done < playback.total ? ui::frame_json(view) : Json()}});
}

bool ServedFrontEnd::admit(const Asked& asked) {
    if (const std::string objection = objection_to(asked); !objection.empty()) {
        if (asked.page) {
            send_notice(*asked.page, objection);
        } else {
            refuse(objection);
        }
        return false;
    }
    const std::string& player = clients_.pages().seats().first;
    const std::string_view name = gamehost::trim(asked.request.command);
    if (asks_name_ && !name.empty() && name != player) {
        refuse(fmt::format("You play here as {}, so that is the name to give.", player));
        return false;
    }
    return true;
}

std::string ServedFrontEnd::objection_to(const Asked& asked) const {
    using enum ui::Request::Kind;
    const ConnectedPages& pages = clients_.pages();
    const auto& [kind, line] = asked.request;
    if (line.size() > limits::command_bytes || line.find('\n') != std::string::npos) {
        return fmt::format("A command is one line, of at most {} KiB.",
                           limits::command_bytes >> 10U);
    }
    if ((kind == command || kind == hint) && asked.page && !pages.has_seat(asked.player, turn_)) {
        return "It is not your turn.";
    }
    if ((kind == undo || kind == redo) && pages.is_between_friends()) {
        return "There is no undo in a game with a friend.";
    }
    return {};
}

}  // namespace host::web
