#include "ui/visual/game_screen.hpp"

#include "ui/visual/headline.hpp"
#include "ui/visual/score_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace host::ui::visual {
namespace {

/// What Enter alone would send, or else what the prompt takes.
std::string placeholder_of(const Prompt& prompt) {
    if (prompt.asks != Ask::number) {
        return {};
    }
    const std::string range = fmt::format("({} to {})", prompt.minimum, prompt.maximum);
    return prompt.suggestion ? fmt::format("{}  {}", *prompt.suggestion, range) : range;
}

/// Whose turn it is, in a game of two seats.
Span describe_turn(const ShownRun& run, const recording::Opponent& opponent) {
    if (opponent.kind == recording::Against::human) {
        return {run.turn == Seat::first ? "Player 1's turn." : "Player 2's turn.", Style::strong};
    }
    if (run.is_computers_turn()) {
        constexpr std::chrono::milliseconds dot_time{300};
        const auto dots =
            static_cast<std::size_t>(Clock::now().time_since_epoch() / dot_time % 3) + 1;
        return {fmt::format("The computer ({}) is thinking{:<3}", name_of(opponent.strength),
                            std::string(dots, '.')),
                Style::warning};
    }
    const std::string reply =
        run.reply.empty() ? "" : fmt::format("The computer played {}. ", run.reply);
    return {reply + (run.playback ? "" : "Your turn."), Style::strong};
}

PromptLines prompt_lines(const ShownRun& run, Size room) {
    PromptLines prompt{.lines = wrap_each(run.notices, room.width)};
    if (run.opponent && run.next.waits()) {
        const Span turn = describe_turn(run, *run.opponent);
        append(prompt.lines, wrap(turn.text, room.width, turn.style));
    }
    append(prompt.lines, wrap(run.usage, room.width, Style::faint));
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

}  // namespace

void GameScreen::draw_play(Canvas& canvas, const ShownRun& run) {
    draw(canvas, run, play_page(canvas, run), [&](Size room) { return prompt_lines(run, room); });
}

void GameScreen::draw_replay(Canvas& canvas, const ShownRun& run, Pace pace) {
    draw(canvas, run, replay_page(canvas, run, pace),
         [&](Size room) { return prompt_lines(run, room); });
}

void GameScreen::draw_ending(Canvas& canvas, const ShownRun& run, const Ending& ending) {
    draw(canvas, run, ending_page(canvas, run, ending),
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
        // The line with the score has named the variant.
        std::vector<scores::Row> table = ending.table;
        for (scores::Row& row : table) {
            row.variant = ending.score_id ? "" : row.variant;
        }
        append(lines, score_table(table, {room.width, spare}, ending.score_id));
    }
    return lines;
}

}  // namespace host::ui::visual
