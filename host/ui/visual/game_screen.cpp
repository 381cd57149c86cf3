#include "ui/visual/game_screen.hpp"

#include "ui/visual/headline.hpp"
#include "ui/visual/score_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace host::ui::visual {
namespace {

void add_action_hints(Page& page, const Canvas& canvas, const ShownRun& run) {
    for (const Binding& binding : run.bindings) {
        if (binding.hidden || binding.keys.empty()) {
            page.is_partial = page.is_partial || !binding.hidden;
            continue;
        }
        Line hint = key_hint(canvas, {binding.keys.front()}, binding.label);
        if (binding.quits && page.legend_end.empty()) {
            page.legend_end = std::move(hint);
        } else {
            page.legend.push_back(std::move(hint));
        }
    }
}

/// At a prompt an action's key would be typed as text, so the legend points to the actions' menu.
void add_typing_hints(Page& page, const Canvas& canvas, const ShownRun& run) {
    page.legend = {key_hint(canvas, {Key::enter}, "answer")};
    std::string labels;
    for (const Binding& binding : run.bindings) {
        if (!binding.hidden) {
            labels += (labels.empty() ? "more: " : ", ") + binding.label;
        }
    }
    if (!labels.empty()) {
        page.legend.push_back(shorten(key_hint(canvas, {actions_key}, std::move(labels)),
                                      canvas.size().width * 2 / 3));
    }
}

/// What Enter alone would send, or else what the prompt takes.
std::string placeholder_of(const Prompt& prompt) {
    if (prompt.asks != Ask::number) {
        return {};
    }
    const std::string range = fmt::format("({} to {})", prompt.minimum, prompt.maximum);
    return prompt.suggestion ? fmt::format("{}  {}", *prompt.suggestion, range) : range;
}

PromptLines prompt_lines(const ShownRun& run, Size room) {
    PromptLines prompt{.lines = wrap_each(run.notices, room.width)};
    append(prompt.lines, wrap(run.hint, room.width, Style::faint));
    const bool is_typing = run.wants_typing();
    append(prompt.lines,
           wrap(run.prompt.text, room.width, is_typing ? Style::strong : Style::plain));
    if (is_typing) {
        auto [text, column] = run.editor.excerpt(room.width - 2);
        Line line = styled("› ", Style::title);
        line.push_back(text.empty() ? Span{placeholder_of(run.prompt), Style::faint}
                                    : Span{std::move(text)});
        prompt.lines.push_back(std::move(line));
        prompt.cursor = 2 + column;
    }
    return prompt;
}

std::string speed_label(int doublings) {
    return doublings >= 0 ? fmt::format("speed {}×", 1 << doublings)
                          : fmt::format("speed 1/{}×", 1 << -doublings);
}

}  // namespace

void GameScreen::draw_play(Canvas& canvas, const ShownRun& run) {
    Page page{.remark = run.assisted ? styled("assisted", Style::faint) : Line{},
              .corner = {key_hint(canvas, {rules_key}, "rules"),
                         key_hint(canvas, {Key::escape}, "pause")},
              .overflow = key_hint(canvas, {actions_key}, "more")};
    if (run.wants_typing()) {
        add_typing_hints(page, canvas, run);
    } else {
        add_action_hints(page, canvas, run);
    }
    if (!run.game.is_real_time()) {
        page.corner.push_back(key_hint(canvas, {undo_key}, "undo"));
    }
    if (run.can_redo) {
        page.corner.push_back(key_hint(canvas, {redo_key}, "redo"));
    }
    draw(canvas, run, std::move(page), [&](Size room) { return prompt_lines(run, room); });
}

void GameScreen::draw_replay(Canvas& canvas, const ShownRun& run, Pace pace) {
    const auto [done, total] = run.playback.value_or(session::Playback{});
    Line remark = styled(pace.is_paused ? "Paused  " : "Replay  ", Style::warning);
    append(remark, gauge(static_cast<std::int64_t>(done), static_cast<std::int64_t>(total), 16,
                         Style::warning));
    remark.push_back({fmt::format(" {}/{}", done, total), Style::faint});
    Page page{.remark = std::move(remark),
              .corner = {key_hint(canvas, {rules_key}, "rules")},
              .legend = {key_hint(canvas, {Key::space}, pace.is_paused ? "play " : "pause"),
                         key_hint(canvas, {Key::right}, "step"),
                         key_hint(canvas, {Key::up, Key::down}, speed_label(pace.doublings)),
                         key_hint(canvas, {Key::escape}, "exit")}};
    draw(canvas, run, std::move(page), [&](Size room) { return prompt_lines(run, room); });
}

void GameScreen::draw_ending(Canvas& canvas, const ShownRun& run, const Ending& ending) {
    Page page;
    if (ending.can_repeat) {
        page.legend.push_back(
            key_hint(canvas, {Key::enter}, run.playback ? "watch again" : "play again"));
    }
    page.legend.push_back(key_hint(canvas, {Key::escape}, ending.has_chooser ? "games" : "exit"));
    page.legend.push_back(key_hint(canvas, {messages_key}, "messages and scores"));
    draw(canvas, run, std::move(page),
         [&](Size room) { return PromptLines{describe_ending(run, ending, room)}; });
}

void GameScreen::draw(Canvas& canvas, const ShownRun& run, Page page,
                      const PromptMaker& make_prompt) {
    page.title = run.game.title.empty() ? "gamehost" : std::string_view{run.game.title};
    page.legend_rows = canvas.size() == size_ ? legend_rows_ : 1;
    const PageAreas areas = draw_page(canvas, page);
    size_ = canvas.size();
    legend_rows_ = areas.legend_rows;
    draw_run(canvas, areas.body, run, make_prompt, views_);
}

Lines describe_ending(const ShownRun& run, const Ending& ending, Size room) {
    Lines lines;
    if (ending.is_fault) {
        lines = {styled("The game failed", Style::bad)};
    } else if (run.score.outcome != Outcome::playing) {
        lines = wrap(headline_of(run.score), room.width, Style::title);
    }
    for (const std::string& line : ending.lines) {
        append(lines, wrap(line, room.width));
    }
    append(lines, wrap_each(run.notices, room.width));
    const int spare = room.height - count_of(lines) - 1;
    if (spare > 0 && !ending.table.empty()) {
        lines.emplace_back();
        append(lines, score_table(ending.table, {room.width, spare}, ending.score_id));
    }
    return lines;
}

}  // namespace host::ui::visual
