#include "ui/visual/watching.hpp"

#include "ui/visual/dialogs.hpp"
#include "ui/visual/score_list.hpp"

#include <algorithm>
#include <cmath>

namespace host::ui::visual {
namespace {

/// On the end screen, a key that was in use during play counts only after this long a rest.
constexpr std::chrono::milliseconds settling_time{600};
constexpr int fewest_doublings = -2;
constexpr int most_doublings = 6;

/// Opens the page that the event asks for, if it asks for one.
void read_on_request(Display& display, const InputEvent& event, const ShownRun& run,
                     const Ending* ending) {
    if (event.is(rules_key)) {
        browse_rules(display, run.game);
    } else if (event.is(messages_key) || event.kind == InputEvent::Kind::wheel_up) {
        browse_messages(display, run, ending);
    }
}

std::optional<EndChoice> end_choice_of(const InputEvent& event, const ShownRun& run,
                                       const Ending& ending) {
    if (event.is(Key::enter) && ending.has_next_level) {
        return EndChoice::next_level;
    }
    if (event.is(Key::enter) || event.is(again_key)) {
        return ending.can_repeat ? EndChoice::again : EndChoice::done;
    }
    if ((event.is(Key::left) || event.is(U',')) && run.playback && run.playback->done > 0) {
        return EndChoice::step_back;
    }
    return event.is(Key::escape) ? std::optional{EndChoice::done} : std::nullopt;
}

}  // namespace

ReplayStep watch_step(Display& display, GameScreen& screen, const ShownRun& run, Pace& pace,
                      std::chrono::milliseconds delay) {
    if (delay.count() == 0 && run.next.kind == Next::Kind::tick) {
        return ReplayStep::forward;
    }
    const Painter painter = [&](Canvas& canvas) { screen.draw_replay(canvas, run, pace); };
    const Clock::time_point start = Clock::now();
    while (true) {
        const auto shown_for =
            std::chrono::duration_cast<Clock::duration>(delay * std::exp2(-pace.doublings));
        const InputEvent event =
            as_navigation(display.next(painter, pace.is_paused ? Deadline{} : start + shown_for));
        if (display.is_ending() || event.is(Key::escape)) {
            return ReplayStep::leave;
        }
        if (event.kind == InputEvent::Kind::timed_out) {
            return ReplayStep::forward;
        }
        const bool goes_back =
            event.is(Key::left) || event.is(U',') || event.kind == InputEvent::Kind::wheel_up;
        if (goes_back || event.is(Key::right) || event.is(U'.') ||
            event.kind == InputEvent::Kind::wheel_down) {
            pace.is_paused = true;
            return goes_back ? ReplayStep::back : ReplayStep::forward;
        }
        if (event.is(Key::space)) {
            pace.is_paused = !pace.is_paused;
        } else if (event.is(Key::up) || event.is(U'+') || event.is(U'=')) {
            pace.doublings = std::min(pace.doublings + 1, most_doublings);
        } else if (event.is(Key::down) || event.is(U'-')) {
            pace.doublings = std::max(pace.doublings - 1, fewest_doublings);
        } else {
            read_on_request(display, event, run, nullptr);
        }
    }
}

EndChoice watch_ending(Display& display, GameScreen& screen, ShownRun& run, const Ending& ending,
                       const std::deque<Key>& recent_keys) {
    const Painter painter = [&](Canvas& canvas) { screen.draw_ending(canvas, run, ending); };
    display.drop_typed_keys();
    Clock::time_point last_in_play = Clock::now();
    while (!display.is_ending()) {
        const InputEvent pressed = display.next(painter);
        const InputEvent event = as_navigation(pressed);
        if (std::ranges::count(recent_keys, pressed.key) > 0 &&
            Clock::now() - last_in_play < settling_time) {
            last_in_play = Clock::now();
        } else if (screen.transcript().press(pressed.key, run.log, true)) {
            continue;
        } else if (const auto choice = end_choice_of(event, run, ending)) {
            return *choice;
        } else if (const auto score = event.clicked<StoredScore>()) {
            if (const Span problem = try_replay(ending.replay, score->id); !problem.text.empty()) {
                run.add_notice(problem.text, problem.style);
            }
        } else if (event.is(scores_key) && !ending.table.empty()) {
            browse_scores(
                display,
                {.title = run.game.title, .rows = ending.table, .selected = ending.score_id},
                ending.replay);
        } else {
            read_on_request(display, event, run, &ending);
        }
    }
    return EndChoice::done;
}

void browse_messages(Display& display, const ShownRun& run, const Ending* ending) {
    const auto lines = [&](int width) {
        constexpr int most_rows = 5000;
        Lines all = run.log.earlier(width, most_rows, Style::plain);
        append(all, run.log.latest(width, most_rows, Style::plain));
        if (ending == nullptr) {
            append(all, wrap_each(run.notices, width));
        } else {
            all.emplace_back();
            append(all, describe_ending(run, *ending, {width, most_rows}));
        }
        return all.empty() ? wrap("Nothing has happened yet.", width, Style::faint) : all;
    };
    browse(display,
           {.title = run.game.title, .subject = "Messages", .lines = lines, .opens_at_end = true});
}

}  // namespace host::ui::visual
