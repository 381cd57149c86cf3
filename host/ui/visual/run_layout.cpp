#include "ui/visual/run_layout.hpp"

#include "ui/visual/board_scroll.hpp"
#include "ui/visual/status_view.hpp"

#include <algorithm>

namespace host::ui::visual {
namespace {

constexpr int gutter = 3;
constexpr int narrowest_side = 26;
constexpr int widest_side = 46;
/// The column beside a small board has at least this many rows.
constexpr int least_side_rows = 14;
/// The narration gets this many rows under a board that has to scroll anyway.
constexpr int usual_log_rows = 3;

/// The latest narration. If it is too long, its start gives way to a note of how to read it.
Lines latest_narration(const Canvas& canvas, const MessageLog& log, Size room) {
    Lines lines = log.latest(room.width, room.height + 1, Style::plain);
    if (count_of(lines) > room.height) {
        lines.erase(lines.begin());
        if (lines.size() > 2) {
            lines.front() = styled(
                "… " + key_label(messages_key, canvas.abilities().unicode) + " shows the rest",
                Style::faint);
        }
    }
    return lines;
}

/// Draws from the top of `area`. If the prompt is too long, what is being typed stays in view.
void draw_prompt(Canvas& canvas, Rect area, const PromptLines& prompt) {
    const int skipped = prompt.cursor ? std::max(0, count_of(prompt.lines) - area.height) : 0;
    canvas.write(area, std::span{prompt.lines}.subspan(static_cast<std::size_t>(skipped)));
    if (prompt.cursor && area.height > 0) {
        canvas.set_cursor({area.x + *prompt.cursor, area.y + count_of(prompt.lines) - skipped - 1});
    }
}

/// Draws as much narration as leaves room for the prompt, and then the prompt.
void draw_messages(Canvas& canvas, Rect area, const MessageLog& log, const PromptLines& prompt) {
    const int room = std::max(0, area.height - count_of(prompt.lines));
    const Lines latest = latest_narration(canvas, log, {area.width, room});
    const int gap =
        !prompt.lines.empty() && count_of(latest) < room && room > usual_log_rows ? 1 : 0;
    Lines lines = log.earlier(area.width, room - gap - count_of(latest), Style::faint);
    append(lines, latest);
    canvas.write(area.cut_top(lines.empty() ? 0 : count_of(lines) + gap), lines);
    draw_prompt(canvas, area, prompt);
}

int message_rows(const MessageLog& log, const PromptLines& prompt, Size room, int least_log_rows) {
    const int latest = count_of(log.latest(room.width, room.height, Style::plain));
    return std::max(latest, least_log_rows) + count_of(prompt.lines);
}

/// A game's title and summary, which fill the screen while it has nothing else to show.
Lines title_card(const About& game, int width) {
    Lines lines = wrap(opening(game.title, 200), width, Style::title);
    lines.emplace_back();
    append(lines, wrap(opening(game.summary, 400), width));
    const int widest_line = widest(lines);
    for (Line& line : lines) {
        line = centred(std::move(line), widest_line);
    }
    return lines;
}

/// With no board, the status and a panel with the latest narration take the middle of the screen.
void draw_without_board(Canvas& canvas, Rect area, const ShownRun& run,
                        const PromptMaker& make_prompt) {
    constexpr int card_trim = 2;
    constexpr int least_card_rows = 5;
    area = area.centre({68, area.height});
    area.cut_top(area.height > 12 ? std::max(1, (area.height - 22) / 3) : 0);

    const Lines status = status_table(run.status, {area.width - 6, area.height / 3}, 30);
    const int pitch = 2 * count_of(status) <= area.height / 3 + 2 && area.height >= 28 ? 2 : 1;
    for (const Line& line : status) {
        canvas.write(area.cut_top(pitch).centre({widest(status), pitch}), line);
    }
    area.cut_top(status.empty() || pitch > 1 || area.height < 10 ? 0 : 1);

    const int text_width = std::max(1, area.width - 6);
    const int card_rows = std::min(area.height / 2, message_rows(run.log, {}, area.size(), 1) + 2);
    const PromptLines prompt = make_prompt({text_width, area.height - card_rows});
    const int room = area.height - count_of(prompt.lines) - card_trim;
    // A game that failed to start has no title, and gets no panel.
    if (room < 1 || run.game.title.empty()) {
        draw_messages(canvas, area, run.log, prompt);
        return;
    }
    Lines latest = latest_narration(canvas, run.log, {text_width, room});
    if (latest.empty() && status.empty()) {
        latest = title_card(run.game, text_width);
        latest.resize(static_cast<std::size_t>(std::min(room, count_of(latest))));
        area.cut_top((room - least_card_rows) / 4);
    }
    const Rect card = area.cut_top(std::clamp(least_card_rows, count_of(latest), room) + card_trim);
    canvas.panel(card);
    canvas.write(card.centre({widest(latest), count_of(latest)}), latest);
    area = area.centre({text_width, area.height});
    area.cut_top(area.height > count_of(prompt.lines) ? 1 : 0);
    draw_prompt(canvas, area.cut_top(count_of(prompt.lines) + (prompt.lines.empty() ? 0 : 1)),
                prompt);
    if (run.next.kind != Next::Kind::over) {
        canvas.write(area, run.log.earlier(area.width, std::min(area.height - 1, 8), Style::faint));
    }
}

/// Returns false, and draws nothing, if the boards leave no room at their side.
bool draw_side_by_side(Canvas& canvas, Rect area, const ShownRun& run,
                       const PromptMaker& make_prompt, const Arranger& arranger, BoardsView& view) {
    const Abilities& abilities = canvas.abilities();
    // A drawn board can shrink to leave a wider column at its side, which one made of text cannot.
    const int side_width = abilities.shapes ? narrowest_side + 6 : narrowest_side;
    const Size room{area.width - gutter - side_width, area.height};
    const Arrangement boards = arranger.arrange(room);
    const Size tiles = boards.tiles;
    const bool is_too_narrow =
        boards.hidden > 0 &&
        (abilities.shapes ? arranger.arrange({area.width, area.height - 4}).hidden == 0
                          : arranger.arrange(area.size()).hidden < boards.hidden);
    if (room.width < 20 || is_too_narrow) {
        return false;
    }
    Rect columns = area.centre({tiles.width + gutter + widest_side, area.height});
    const Rect usual = area.centre({0, std::max(tiles.height, least_side_rows)});
    const Rect left = columns.cut_left(tiles.width + gutter);
    view.draw(canvas, {left.x, usual.y, tiles.width, tiles.height}, run.boards, boards, run.cursor);

    Lines status = status_table(run.status, {columns.width, area.height / 2}, 20);
    if (!status.empty()) {
        status.emplace_back();
    }
    const Size messages{columns.width, area.height - count_of(status)};
    const int log_rows = std::min(message_rows(run.log, {}, messages, 0) + 1, messages.height / 3);
    const PromptLines prompt = make_prompt({messages.width, messages.height - log_rows});
    // The side grows for long messages, but the board stays where it is.
    const int wanted = count_of(status) + message_rows(run.log, prompt, messages, 0) + 1;
    const int rows = std::clamp(wanted, usual.height, area.height);
    Rect side{columns.x, std::min(usual.y, area.bottom() - rows), columns.width, rows};
    canvas.write(side.cut_top(count_of(status)), status);
    draw_messages(canvas, side, run.log, prompt);
    return true;
}

/// Whether the rows in view are enough for the room that the player is in.
bool shows_room(const Arrangement& arrangement, const std::vector<int>& room_rows) {
    return std::ranges::equal(arrangement.places, room_rows, [](const auto& place, int rows) {
        return place.fit.shown.height >= rows;
    });
}

void draw_stacked(Canvas& canvas, Rect area, const ShownRun& run, const PromptMaker& make_prompt,
                  const Arranger& arranger, BoardsView& view) {
    const Lines status = status_strip(run.status, {area.width, area.height / 5});
    canvas.write(area.cut_top(count_of(status)).centre({widest(status), count_of(status)}), status);

    const bool is_over = run.next.kind == Next::Kind::over;
    const int most_message_rows = area.height * (is_over ? 3 : 2) / 5;
    const int log_rows = std::min(message_rows(run.log, {}, area.size(), 0), usual_log_rows);
    const PromptLines prompt = make_prompt({area.width, std::max(1, most_message_rows - log_rows)});
    int rows =
        std::min(message_rows(run.log, prompt, area.size(), usual_log_rows), most_message_rows);
    // The size of a cell does not follow the length of the narration.
    const int side =
        arranger.largest_side({area.width, area.height - (is_over ? rows : usual_log_rows + 1)});
    const auto leaving = [&](int below) {
        return arranger.arrange({area.width, area.height - below}, side);
    };
    // During play, seeing the whole board, or else the player's room, matters more than narration.
    if (const int least = std::max(1, count_of(prompt.lines)); !is_over && least < rows) {
        std::vector<int> room_rows;
        std::ranges::transform(run.boards, std::back_inserter(room_rows), rows_of_players_room);
        const Arrangement most = leaving(least);
        const auto is_enough = [&](const Arrangement& tried) {
            return most.hidden == 0 ? tried.hidden == 0
                                    : shows_room(tried, room_rows) || !shows_room(most, room_rows);
        };
        while (!is_enough(leaving(rows))) {
            --rows;
        }
    }
    const Arrangement boards = leaving(rows);
    view.draw(canvas, area.cut_top(boards.tiles.height), run.boards, boards, run.cursor);
    area.cut_top(area.height > rows ? 1 : 0);
    draw_messages(canvas, area, run.log, prompt);
}

/// The text has the screen, below the status. Boards, such as a map, take up to half of its width.
void draw_transcript(Canvas& canvas, Rect area, const ShownRun& run, const PromptMaker& make_prompt,
                     const Arranger& arranger, RunViews& views) {
    constexpr int widest_text = 100;
    const Arrangement boards = arranger.arrange({area.width / 2 - gutter, area.height});
    const int beside = run.boards.empty() ? 0 : boards.tiles.width + gutter;
    area = area.centre({widest_text + beside, area.height});
    views.boards.draw(
        canvas,
        {area.right() - boards.tiles.width, area.y, boards.tiles.width, boards.tiles.height},
        run.boards, boards, run.cursor);
    area.width = std::max(0, area.width - beside);

    const Lines status = status_strip(run.status, {area.width, area.height / 5});
    canvas.write(area.cut_top(count_of(status)), status);
    const int gap = area.height > 10 ? 1 : 0;
    area.cut_top(gap);
    const PromptLines prompt = make_prompt({area.width, area.height / 2});
    Rect text = area;
    text.cut_bottom(std::min(count_of(prompt.lines), area.height / 2 + 1) + gap);
    const int rows = views.transcript.draw(canvas, text, run.log);
    area.cut_top(rows > 0 ? rows + gap : 0);
    draw_prompt(canvas, area, prompt);
}

}  // namespace

void draw_run(Canvas& canvas, Rect area, const ShownRun& run, const PromptMaker& make_prompt,
              RunViews& views) {
    const Arranger arranger{run.boards, canvas.abilities()};
    if (run.game.transcript) {
        draw_transcript(canvas, area, run, make_prompt, arranger, views);
    } else if (run.boards.empty()) {
        draw_without_board(canvas, area, run, make_prompt);
    } else if (!draw_side_by_side(canvas, area, run, make_prompt, arranger, views.boards)) {
        draw_stacked(canvas, area, run, make_prompt, arranger, views.boards);
    }
}

}  // namespace host::ui::visual
