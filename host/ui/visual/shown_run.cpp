#include "ui/visual/shown_run.hpp"

#include "ui/visual/headline.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <utility>

namespace host::ui::visual {
namespace {

// Each of these is more than a screen can show. They bound the work of laying out a hostile frame.
constexpr std::size_t note_bytes = 4000;
constexpr std::size_t stat_bytes = 200;
constexpr std::size_t most_boards = 64;
constexpr std::size_t most_notices = 4;

void add_text(ShownRun& run, const Text& text) {
    if (text.kind == TextKind::narration) {
        run.narration.push_back({text.lines});
    } else if (text.kind == TextKind::error && run.game.transcript) {
        run.narration.push_back({text.lines, Style::bad});
    } else if (text.kind == TextKind::error) {
        run.add_notice(text.lines, Style::bad);
    } else if (run.hint.size() < note_bytes) {
        run.hint.append(gamehost::trim(opening(text.lines, note_bytes))).append("\n");
    }
}

void add_stats(Status& status, const Status& more) {
    for (const Stat& stat : more) {
        status.push_back({.name = std::string{opening(stat.name, stat_bytes)},
                          .value = stat.value,
                          .maximum = stat.maximum,
                          .text = std::string{opening(stat.text, stat_bytes)}});
    }
}

void take_apart(ShownRun& run, const Frame& frame) {
    const auto* const asked = frame.find<Prompt>();
    run.prompt = asked != nullptr ? *asked : Prompt{};
    run.prompt.text.clear();
    run.boards.clear();
    run.board_numbers.clear();
    run.status.clear();
    run.hint.clear();
    std::size_t boards_seen = 0;
    for (const Block& block : frame.blocks) {
        boards_seen += std::holds_alternative<Board>(block.content) ? 1U : 0U;
        if (!block.is_for(Audience::visual)) {
            continue;
        }
        if (const auto* text = std::get_if<Text>(&block.content)) {
            add_text(run, *text);
        } else if (const auto* status = std::get_if<Status>(&block.content)) {
            add_stats(run.status, *status);
        } else if (const auto* prompt = std::get_if<Prompt>(&block.content)) {
            run.prompt.text = gamehost::trim(opening(prompt->text, note_bytes));
        } else if (const auto& board = std::get<Board>(block.content);
                   board.begin() != board.end() && run.boards.size() < most_boards) {
            run.boards.push_back(board);
            run.board_numbers.push_back(boards_seen - 1);
        }
    }
    run.bindings = bind_keys(frame.actions, run.boards, run.own_keys);
}

}  // namespace

void ShownRun::update(const session::View& view) {
    if (view.cause == session::Cause::command) {
        log.begin_turn();
        if (view.command) {
            history.add(*view.command);
        }
        if (view.command && game.transcript) {
            log.echo(safe_line(*view.command));
        }
        notices.clear();
        reply.clear();
    } else if (view.cause == session::Cause::reply) {
        reply = safe_line(opening(view.command.value_or(""), stat_bytes));
    } else if (view.cause != session::Cause::tick) {
        reply.clear();
        // Whatever was narrated before may not have happened. In a text game it is kept, since it
        // is all that the player has to go by.
        if (view.cause == session::Cause::rewind && view.game.transcript && !view.playback) {
            log.remark("The story goes on from here:");
        } else {
            log.clear();
        }
        game = view.game;
        // The host's messages may come before a run's first step, and are kept through it.
        std::erase_if(notices, [&](const Span& notice) {
            return notice.style == Style::bad ||
                   (notice.style == Style::warning && view.cause == session::Cause::rewind);
        });
    }
    if (view.cause != session::Cause::tick) {
        editor = {};
    }
    next = view.step.next;
    score = view.step.score;
    assisted = view.assisted;
    allows_undo = view.allows_undo;
    can_undo = view.can_undo;
    can_redo = view.can_redo;
    can_hint = view.can_hint;
    hinted_command.clear();
    opponent = view.opponent;
    turn = view.step.turn;
    is_saved = view.is_saved;
    playback = view.playback;
    const std::vector<Span> narrated = std::exchange(narration, {});
    take_apart(*this, view.step.frame);
    // A game may keep its text from one command to the next, through any number of ticks.
    if (view.cause != session::Cause::tick || narration != narrated) {
        for (const Span& text : narration) {
            log.add(next.is_over() ? without_headline(text.text, score) : text.text, text.style);
        }
    }
    // The host's own sign stands before what is typed.
    if (prompt.text == ">") {
        prompt.text.clear();
    }
    if (view.prompt_is_answered) {
        prompt = {};
    }
}

void ShownRun::add_notice(std::string_view text, Style style) {
    const Span notice{std::string{gamehost::trim(opening(text, note_bytes))}, style};
    std::erase(notices, notice);
    notices.push_back(notice);
    if (notices.size() > most_notices) {
        notices.erase(notices.begin());
    }
}

void ShownRun::conclude() {
    next.kind = Next::Kind::over;
    // The end screen gives the score, with its rank.
    std::erase_if(status, [&](const Stat& stat) {
        return score.ranked && stat.value == score.value &&
               gamehost::lowercase(stat.name) == "score";
    });
}

bool ShownRun::is_computers_turn() const {
    return next.waits() && turn == Seat::second && opponent &&
           opponent->kind == recording::Against::computer;
}

bool ShownRun::wants_typing() const {
    const auto is_move = [](const Binding& binding) { return !binding.hidden && !binding.quits; };
    return next.kind == Next::Kind::wait && !playback && !is_computers_turn() &&
           (prompt.asks != Ask::command || std::ranges::none_of(bindings, is_move));
}

}  // namespace host::ui::visual
