#include "ui/visual/run_controls.hpp"

#include "ui/visual/dialogs.hpp"

#include <algorithm>
#include <cmath>

namespace host::ui::visual {
namespace {

using RequestKind = Request::Kind;

constexpr std::size_t recent_key_count = 8;
/// On the end screen, a key that was in use during play counts only after this long a rest.
constexpr std::chrono::milliseconds settling_time{600};
constexpr int fewest_doublings = -2;
constexpr int most_doublings = 6;

}  // namespace

void RunControls::show(const session::View& view) {
    run_.update(view);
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
            default: request = run_.game.is_real_time() ? std::optional{pause()} : std::nullopt;
        }
        if (request) {
            return *request;
        }
    }
}

bool RunControls::hold(std::chrono::milliseconds delay) {
    if (run_.playback) {
        return hold_replay(delay);
    }
    display_.show_for(play_painter(), delay);
    return !display_.is_closed();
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
    const Painter painter = [&](Canvas& canvas) { screen_.draw_ending(canvas, run_, ending); };
    run_.conclude();
    if (ending.is_fault) {
        // No step came to clear the old notices, which would read as part of the fault's cause.
        for (const Span& notice : read_notices_) {
            std::erase(run_.notices, notice);
        }
    }
    display_.drop_typed_keys();
    Clock::time_point last_in_play = Clock::now();
    while (!display_.is_ending()) {
        const InputEvent event = display_.next(painter);
        if (std::ranges::count(recent_keys_, event.key) > 0 &&
            Clock::now() - last_in_play < settling_time) {
            last_in_play = Clock::now();
        } else if (screen_.transcript().press(event.key, run_.log, true)) {
            continue;
        } else if (event.is(Key::enter) || event.is(U'r')) {
            return ending.can_repeat ? EndChoice::again : EndChoice::done;
        } else if (as_navigation(event).is(Key::escape)) {
            break;
        } else if (event.is(messages_key)) {
            browse_messages(&ending);
        } else if (event.is(rules_key)) {
            browse_rules(display_, run_.game);
        }
    }
    return EndChoice::done;
}

void RunControls::paste(std::string_view text) {
    if (run_.wants_typing() && !run_.editor.paste(text)) {
        run_.add_notice("That is too long to paste.", Style::bad);
    }
}

std::optional<Request> RunControls::press(const InputEvent& event) {
    const Key key = event.key;
    const Key typed = event.text.empty() ? key : key_of(to_code_points(event.text).front());
    if (screen_.transcript().press(key, run_.log, run_.editor.is_empty()) ||
        (run_.wants_typing() && run_.history.press(key, run_.editor))) {
        return std::nullopt;
    }
    if (!run_.wants_typing()) {
        for (const Key meant : {typed, key}) {
            if (const Binding* const binding = find_binding(run_.bindings, meant)) {
                return send(key, binding->command);
            }
        }
        return press_host_key(key);
    }
    if (key == Key::enter) {
        last_typed_ = std::exchange(run_.editor, {}).text();
        const auto& suggestion = run_.prompt.suggestion;
        return send(key,
                    last_typed_.empty() && suggestion ? std::to_string(*suggestion) : last_typed_);
    }
    const bool asks_for_rules = key == rules_key && run_.editor.is_empty();
    return !asks_for_rules && run_.editor.press(typed) ? std::nullopt : press_host_key(key);
}

std::optional<Request> RunControls::press_host_key(Key key) {
    if (key == Key::escape) {
        return pause();
    }
    if (key == undo_key || key == redo_key) {
        return rewind(key == undo_key ? RequestKind::undo : RequestKind::redo);
    }
    if (key == actions_key) {
        return pick_action();
    }
    if (key == rules_key) {
        browse_rules(display_, run_.game);
    } else if (key == messages_key) {
        browse_messages(nullptr);
    } else {
        return std::nullopt;
    }
    return Request{RequestKind::unpaused};
}

std::optional<Request> RunControls::rewind(RequestKind kind) {
    const bool is_undo = kind == RequestKind::undo;
    run_.notices.clear();
    if (is_undo ? run_.can_undo : run_.can_redo) {
        run_.add_notice(is_undo ? "Move taken back." : "Move made again.", Style::faint);
        return Request{kind};
    }
    if (run_.game.undo == Undo::forbidden) {
        run_.add_notice("This game allows no undo.", Style::faint);
    } else if (!run_.game.is_real_time()) {
        run_.add_notice(is_undo ? "Nothing to undo." : "Nothing to redo.", Style::faint);
    }
    return std::nullopt;
}

Request RunControls::send(Key key, std::string command) {
    if (quits(run_.bindings, command)) {
        if (!confirm_quit()) {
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

bool RunControls::confirm_quit() {
    // What was typed before the question was shown is no answer to it.
    display_.drop_typed_keys();
    return pick(display_, play_painter(), "End this game?",
                {{"No, keep playing", {key_of(U'n'), Key::escape}},
                 {"Yes, end it", {key_of(U'y')}}}) == 1U;
}

Request RunControls::pause() {
    constexpr Key save_key = key_of(U's');
    constexpr Key end_key = key_of(U'e');
    std::vector<MenuItem> items{{"Resume", {Key::escape}},
                                {"Rules", {rules_key}},
                                {"Keys", {actions_key}},
                                {"Messages", {messages_key}}};
    if (run_.is_saved) {
        items.push_back({"Save and leave", {save_key}});
    }
    items.push_back({"End this game", {end_key}});
    while (const auto chosen = pick(display_, play_painter(), "Paused", items)) {
        const Key key = items[*chosen].keys.front();
        if (key == rules_key) {
            browse_rules(display_, run_.game);
        } else if (key == messages_key) {
            browse_messages(nullptr);
        } else if (key == actions_key) {
            return pick_action();
        } else if (key == save_key || key == end_key) {
            recent_keys_ = {Key::enter};
            return {key == save_key ? RequestKind::suspend : RequestKind::leave};
        } else {
            break;
        }
    }
    return {RequestKind::unpaused};
}

Request RunControls::pick_action() {
    std::vector<MenuItem> items;
    std::vector<std::string> commands;
    for (const Binding& binding : run_.bindings) {
        if (!binding.hidden) {
            items.push_back({binding.label, binding.keys});
            commands.push_back(binding.command);
        }
    }
    const auto chosen = pick(display_, play_painter(), "Keys", items);
    // A real-time game's timer must start afresh, so there the list is only for reading.
    return chosen && !run_.game.is_real_time() ? send(Key::enter, commands[*chosen])
                                               : Request{RequestKind::unpaused};
}

bool RunControls::hold_replay(std::chrono::milliseconds delay) {
    if (delay.count() == 0 && run_.next.kind == Next::Kind::tick) {
        return true;
    }
    const Painter painter = [&](Canvas& canvas) { screen_.draw_replay(canvas, run_, pace_); };
    const Clock::time_point start = Clock::now();
    while (true) {
        const auto shown_for =
            std::chrono::duration_cast<Clock::duration>(delay * std::exp2(-pace_.doublings));
        const InputEvent event =
            as_navigation(display_.next(painter, pace_.is_paused ? Deadline{} : start + shown_for));
        if (display_.is_ending() || event.is(Key::escape)) {
            return false;
        }
        if (event.kind == InputEvent::Kind::timed_out) {
            return true;
        }
        if (event.is(Key::right) || event.is(U'.')) {
            pace_.is_paused = true;
            return true;
        }
        if (event.is(Key::space)) {
            pace_.is_paused = !pace_.is_paused;
        } else if (event.is(Key::up) || event.is(U'+') || event.is(U'=')) {
            pace_.doublings = std::min(pace_.doublings + 1, most_doublings);
        } else if (event.is(Key::down) || event.is(U'-')) {
            pace_.doublings = std::max(pace_.doublings - 1, fewest_doublings);
        } else if (event.is(rules_key)) {
            browse_rules(display_, run_.game);
        } else if (event.is(messages_key)) {
            browse_messages(nullptr);
        }
    }
}

void RunControls::browse_messages(const Ending* ending) {
    const auto lines = [&](int width) {
        constexpr int most_rows = 5000;
        Lines all = run_.log.earlier(width, most_rows, Style::plain);
        append(all, run_.log.latest(width, most_rows, Style::plain));
        if (ending == nullptr) {
            append(all, wrap_each(run_.notices, width));
        } else {
            all.emplace_back();
            append(all, describe_ending(run_, *ending, {width, most_rows}));
        }
        return all.empty() ? wrap("Nothing has happened yet.", width, Style::faint) : all;
    };
    browse(display_,
           {.title = run_.game.title, .subject = "Messages", .lines = lines, .opens_at_end = true});
}

Painter RunControls::play_painter() {
    return [this](Canvas& canvas) { screen_.draw_play(canvas, run_); };
}

}  // namespace host::ui::visual
