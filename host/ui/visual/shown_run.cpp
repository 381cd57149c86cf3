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
    } else if (run.usage.size() < note_bytes) {
        run.usage.append(gamehost::trim(opening(text.lines, note_bytes))).append("\n");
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

void take_frame(ShownRun& run, const Frame& frame) {
    const auto* const asked = frame.find<Prompt>();
    run.prompt = asked != nullptr ? *asked : Prompt{};
    run.prompt.text.clear();
    run.boards.clear();
    run.board_numbers.clear();
    run.status.clear();
    run.usage.clear();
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

void take_command(ShownRun& run, const std::optional<std::string>& command) {
    run.log.begin_turn();
    if (command) {
        run.history.add(*command);
    }
    if (command && run.game.transcript) {
        run.log.echo(safe_line(*command));
    }
}

void take_rewind(ShownRun& run, const session::View& view) {
    // Whatever was narrated before may not have happened. In a text game it is kept, since it is
    // all that the player has to go by.
    if (view.game.transcript && !view.playback) {
        run.log.remark("The story goes on from here:");
    } else {
        run.log.clear();
    }
    std::erase_if(run.notices, [](const Span& notice) { return notice.style == Style::warning; });
}

}  // namespace

void ShownRun::update(const session::View& view) {
    using session::Cause;
    if (view.cause == Cause::command) {
        take_command(*this, view.command);
    } else if (view.cause == Cause::rewind) {
        take_rewind(*this, view);
    }
    if (view.cause == Cause::start || view.cause == Cause::resume || view.cause == Cause::rewind) {
        game = view.game;
    }
    if (view.cause == Cause::reply) {
        reply = safe_line(opening(view.command.value_or(""), stat_bytes));
    } else if (view.cause != Cause::tick) {
        reply.clear();
        std::erase_if(notices, [](const Span& notice) { return notice.style == Style::bad; });
    }
    if (view.cause != Cause::tick) {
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
    take_frame(*this, view.step.frame);
    // A game may keep its text through any number of ticks, and a resumed text game stands at the
    // step that its transcript has just ended with.
    const bool may_repeat = view.cause == Cause::tick || view.cause == Cause::resume;
    if (!may_repeat || narration != narrated) {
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
