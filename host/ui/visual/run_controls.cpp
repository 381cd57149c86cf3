#include "ui/visual/run_controls.hpp"

#include "ui/visual/dialogs.hpp"
#include "ui/visual/help_requests.hpp"
#include "ui/visual/hint_marks.hpp"
#include "ui/visual/run_menus.hpp"
#include "ui/visual/watching.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

using RequestKind = Request::Kind;

constexpr std::size_t recent_key_count = 8;

}  // namespace

void RunControls::show(const session::View& view) {
    const auto own = settings_.keys.find(view.game.id);
    if (run_.own_keys.empty() && own != settings_.keys.end()) {
        run_.own_keys = own->second;
    }
    if (view.cause == session::Cause::command) {
        drop_read_notices();
    }
    run_.update(view);
    cursor_.follow(run_);
    const bool is_first =
        view.cause == session::Cause::start || view.cause == session::Cause::resume;
    if (is_first && !view.playback) {
        if (const auto notice = describe_misspelt_heading(settings_, view.game)) {
            notify(*notice);
        }
    }
    // Nobody should be dropped into the middle of a game that is already moving.
    starts_paused_ = starts_paused_ || (view.cause == session::Cause::resume &&
                                        view.game.is_real_time() && !view.playback);
}

Request RunControls::wait(Deadline deadline) {
    if (std::exchange(starts_paused_, false)) {
        return pause();
    }
    while (true) {
        const bool half_typed = !run_.editor.is_empty() && run_.wants_typing();
        const InputEvent event = display_.next(play_painter(), deadline, half_typed);
        read_notices_ = run_.notices;
        std::optional<Request> request;
        switch (event.kind) {
            case InputEvent::Kind::closed: return {RequestKind::suspend};
            case InputEvent::Kind::interrupted: return {RequestKind::leave};
            case InputEvent::Kind::timed_out: return {RequestKind::timed_out};
            case InputEvent::Kind::key: request = press(event); break;
            case InputEvent::Kind::paste: paste(event.text); break;
            case InputEvent::Kind::away:
                request = run_.game.is_real_time() ? std::optional{pause()} : std::nullopt;
                break;
            default: request = point(event);
        }
        if (request) {
            return *request;
        }
    }
}

Request RunControls::poll() {
    if (!display_.is_pressed(play_painter(), {undo_key, rules_key, messages_key, control('d')})) {
        return {RequestKind::timed_out};
    }
    const InputEvent event = display_.next(play_painter());
    if (display_.is_ending()) {
        return {display_.is_closed() ? RequestKind::suspend : RequestKind::leave};
    }
    return press_host_key(event.key).value_or(Request{RequestKind::timed_out});
}

void RunControls::show_hint(const session::GivenHint& hint) {
    const auto cell = mark_hint(run_, hint, display_.abilities().colour);
    if (cell && run_.cursor) {
        cursor_.move_to(run_, *cell);
    }
}

bool RunControls::hold(std::chrono::milliseconds delay) {
    display_.show_for(play_painter(), delay);
    return !display_.is_closed();
}

ReplayStep RunControls::hold_replay(std::chrono::milliseconds delay) {
    return watch_step(display_, screen_, run_, pace_, delay);
}

bool RunControls::keep_waiting(std::string_view reason) {
    std::vector<Span> notices = std::exchange(run_.notices, {});
    run_.add_notice(std::string{reason} + " Esc cancels.", Style::warning);
    const bool is_cancelled = display_.take_cancel(play_painter());
    run_.notices = is_cancelled ? std::vector<Span>{} : std::move(notices);
    return !is_cancelled;
}

void RunControls::notify(std::string_view message) {
    run_.add_notice(message, Style::warning);
}

void RunControls::refuse(std::string_view reason) {
    run_.notices.clear();
    run_.add_notice(reason, Style::bad);
    run_.editor = LineEditor{last_typed_};
}

EndChoice RunControls::conclude(const Ending& ending) {
    run_.conclude();
    run_.cursor.reset();
    // A replay that is stepped back from its end stays where it is put.
    pace_.is_paused = true;
    // A run may end with no command, and an old notice would then read as a part of how it ended.
    drop_read_notices();
    return watch_ending(display_, screen_, run_, ending, recent_keys_);
}

void RunControls::drop_read_notices() {
    for (const Span& notice : std::exchange(read_notices_, {})) {
        std::erase(run_.notices, notice);
    }
}

void RunControls::paste(std::string_view text) {
    if (!run_.wants_typing()) {
        run_.add_notice("A paste makes no move.", Style::faint);
    } else if (!run_.editor.paste(text)) {
        run_.add_notice("That is too long to paste.", Style::bad);
    }
}

std::optional<Request> RunControls::press(const InputEvent& event) {
    const Key key = event.key;
    const Key typed = event.typed();
    if (screen_.transcript().press(key, run_.log, run_.editor.is_empty()) ||
        (run_.wants_typing() && !run_.cursor && run_.history.press(key, run_.editor))) {
        return std::nullopt;
    }
    if (!run_.wants_typing()) {
        return press_game_key(event);
    }
    const Binding* const binding = find_binding(run_.bindings, key, run_.cursor);
    if (binding != nullptr && binding->board) {
        return send(key, command_of(run_, *binding));
    }
    if (cursor_.press(run_, key)) {
        return std::nullopt;
    }
    cursor_.dismiss(run_);
    if (key == Key::enter) {
        last_typed_ = std::exchange(run_.editor, {}).text();
        const auto& suggestion = run_.prompt.suggestion;
        return send(key,
                    last_typed_.empty() && suggestion ? std::to_string(*suggestion) : last_typed_);
    }
    const bool asks_for_rules = key == rules_key && run_.editor.is_empty();
    return !asks_for_rules && run_.editor.press(typed) ? std::nullopt : press_host_key(key);
}

std::optional<Request> RunControls::press_game_key(const InputEvent& event) {
    const Key key = event.key;
    if (is_arrow(key) && cursor_.press(run_, key)) {
        return std::nullopt;
    }
    for (const Key meant : {event.typed(), key}) {
        if (const Binding* const binding = find_binding(run_.bindings, meant, run_.cursor)) {
            return send(key, command_of(run_, *binding));
        }
    }
    // This is how a misspelt command in the player's settings comes to light.
    for (const auto& [command, keys] : run_.own_keys) {
        if (std::ranges::count(keys, key) > 0) {
            run_.add_notice(in_quotes(command) + " is not open now.", Style::faint);
            return std::nullopt;
        }
    }
    return cursor_.press(run_, as_navigation(event).key) ? std::nullopt : press_host_key(key);
}

std::optional<Request> RunControls::point(const InputEvent& event) {
    if (!event.is_click()) {
        return turn_wheel(event.kind == InputEvent::Kind::wheel_up);
    }
    const auto* const place = std::get_if<BoardCell>(&event.target);
    std::string command =
        place == nullptr
            ? ""
            : command_of_click(run_, *place, event.kind == InputEvent::Kind::second_click);
    if (command.empty()) {
        return std::nullopt;
    }
    cursor_.move_to(run_, *place);
    return send(event.key, std::move(command));
}

std::optional<Request> RunControls::turn_wheel(bool is_up) {
    if (run_.game.transcript) {
        screen_.transcript().scroll(is_up ? -wheel_rows : wheel_rows);
    } else if (!cursor_.press(run_, is_up ? Key::up : Key::down) && is_up &&
               !run_.game.is_real_time()) {
        return press_host_key(messages_key);
    }
    return std::nullopt;
}

std::optional<Request> RunControls::press_host_key(Key key) {
    if (key == Key::escape) {
        return pause();
    }
    if (key == undo_key || key == redo_key) {
        return request_rewind(run_, key == undo_key ? RequestKind::undo : RequestKind::redo);
    }
    if (key == hint_key) {
        return request_hint(run_);
    }
    if (key == actions_key) {
        return offer_actions();
    }
    if (key == rules_key) {
        browse_rules(display_, run_.game);
    } else if (key == messages_key) {
        browse_messages(display_, run_);
    } else {
        return std::nullopt;
    }
    return Request{RequestKind::unpaused};
}

Request RunControls::send(Key key, std::string command) {
    if (quits(run_.bindings, command)) {
        if (!confirm_quit(display_, play_painter())) {
            return {RequestKind::unpaused};
        }
        key = Key::enter;
    }
    recent_keys_.push_back(key);
    if (recent_keys_.size() > recent_key_count) {
        recent_keys_.pop_front();
    }
    return {RequestKind::command, std::move(command)};
}

Request RunControls::pause() {
    const PauseChoice choice = ask_while_paused(display_, play_painter(), run_);
    if (choice == PauseChoice::resume) {
        return {RequestKind::unpaused};
    }
    if (choice == PauseChoice::keys) {
        return offer_actions();
    }
    recent_keys_ = {Key::enter};
    return {choice == PauseChoice::save ? RequestKind::suspend : RequestKind::leave};
}

Request RunControls::offer_actions() {
    const Binding* const chosen = pick_action(display_, play_painter(), run_);
    // A real-time game's timer must start afresh, so there the list is only for reading.
    return chosen != nullptr && !run_.game.is_real_time()
               ? send(Key::enter, command_of(run_, *chosen))
               : Request{RequestKind::unpaused};
}

Painter RunControls::play_painter() {
    return [this](Canvas& canvas) { screen_.draw_play(canvas, run_); };
}

}  // namespace host::ui::visual
