#include "ui/visual/legends.hpp"

#include "ui/visual/board_cursor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace host::ui::visual {
namespace {

void add_cursor_hints(Page& page, const Canvas& canvas, const ShownRun& run) {
    if (run.cursor && canvas.abilities().unicode) {
        page.legend.push_back(
            key_hint(canvas, {Key::left, Key::up, Key::down, Key::right}, "move"));
    } else if (run.cursor) {
        page.legend.push_back(styled("Arrows move"));
    }
    const auto is_elsewhere = [&](const Binding& binding) { return !binding.is_open(run.cursor); };
    if (!takes_clicks(run) || find_binding(run.bindings, cursor_key, run.cursor) != nullptr) {
        return;
    }
    if (needs_arrows(run)) {
        page.legend.push_back(key_hint(canvas, {cursor_key}, run.cursor ? "no cursor" : "cursor"));
    } else if (std::ranges::any_of(run.bindings, is_elsewhere)) {
        page.legend.push_back(key_hint(canvas, {cursor_key}, "next board"));
    }
}

void add_action_hints(Page& page, const Canvas& canvas, const ShownRun& run) {
    for (const Binding& binding : run.bindings) {
        if (!binding.is_listed(run.cursor)) {
            continue;
        }
        if (binding.keys.empty()) {
            page.is_partial = true;
            continue;
        }
        Line hint = key_hint(canvas, {binding.keys.front()}, binding.label);
        if (!run.hinted_command.empty() && command_of(run, binding) == run.hinted_command) {
            hint.back().style = Style::good;
        }
        if (binding.quits && page.legend_end.empty()) {
            page.legend_end = std::move(hint);
        } else {
            page.legend.push_back(std::move(hint));
        }
    }
}

/// At a prompt an action's key would be typed as text, so the legend points to the actions' menu.
void add_typing_hints(Page& page, const Canvas& canvas, const ShownRun& run) {
    page.legend.push_back(key_hint(canvas, {Key::enter}, "answer"));
    std::string labels;
    for (const Binding& binding : run.bindings) {
        if (!binding.hidden && !binding.board) {
            labels += (labels.empty() ? "more: " : ", ") + binding.label;
        }
    }
    if (!labels.empty()) {
        page.legend.push_back(shorten(key_hint(canvas, {actions_key}, std::move(labels)),
                                      canvas.size().width * 2 / 3));
    }
}

std::string speed_label(int doublings) {
    return doublings >= 0 ? fmt::format("speed {}×", 1 << doublings)
                          : fmt::format("speed 1/{}×", 1 << -doublings);
}

}  // namespace

Page play_page(const Canvas& canvas, const ShownRun& run) {
    Page page{.remark = run.assisted ? styled("assisted", Style::faint) : Line{},
              .corner = {key_hint(canvas, {rules_key}, "rules"),
                         key_hint(canvas, {Key::escape}, "pause")},
              .overflow = key_hint(canvas, {actions_key}, "more")};
    add_cursor_hints(page, canvas, run);
    if (run.wants_typing() && !run.cursor) {
        add_typing_hints(page, canvas, run);
    } else {
        add_action_hints(page, canvas, run);
    }
    if (!run.game.is_real_time() && run.allows_undo) {
        page.corner.push_back(key_hint(canvas, {undo_key}, "undo"));
    }
    if (run.can_hint) {
        page.corner.push_back(key_hint(canvas, {hint_key}, "hint"));
    }
    if (run.can_redo) {
        page.corner.push_back(key_hint(canvas, {redo_key}, "redo"));
    }
    return page;
}

Page replay_page(const Canvas& canvas, const ShownRun& run, Pace pace) {
    const auto [done, total] = run.playback.value_or(session::Playback{});
    Line remark = styled(pace.is_paused ? "Paused  " : "Replay  ", Style::warning);
    append(remark, gauge(static_cast<std::int64_t>(done), static_cast<std::int64_t>(total), 16,
                         Style::warning));
    remark.push_back({fmt::format(" {}/{}", done, total), Style::faint});
    return {.remark = std::move(remark),
            .corner = {key_hint(canvas, {rules_key}, "rules")},
            .legend = {key_hint(canvas, {Key::space}, pace.is_paused ? "play " : "pause"),
                       key_hint(canvas, {Key::left, Key::right}, "step"),
                       key_hint(canvas, {Key::up, Key::down}, speed_label(pace.doublings)),
                       key_hint(canvas, {Key::escape}, "exit")}};
}

Page ending_page(const Canvas& canvas, const ShownRun& run, const Ending& ending) {
    Page page;
    const auto add = [&](Key key, const char* label) {
        page.legend.push_back(key_hint(canvas, {key}, label));
    };
    if (ending.has_next_level) {
        add(Key::enter, "next level");
    }
    if (ending.can_repeat) {
        add(ending.has_next_level ? again_key : Key::enter,
            run.playback ? "watch again" : "play again");
    }
    if (run.playback && run.playback->done > 0) {
        add(Key::left, "step back");
    }
    const char* const where_to = run.playback ? "back" : "games";
    add(Key::escape, ending.has_chooser ? where_to : "exit");
    if (!ending.table.empty()) {
        add(scores_key, "scores");
    }
    add(messages_key, "messages");
    return page;
}

}  // namespace host::ui::visual
