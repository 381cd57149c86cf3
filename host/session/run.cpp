#include "session/run.hpp"

#include "core/options.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"
#include "session/seats.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <utility>

namespace host::session {
namespace {

using recording::BadRecording;

void check_header(const recording::Header& header, const About& game) {
    if (header.game != game.id) {
        throw BadRecording{"it is a recording of {}, not of {}", header.game, game.id};
    }
    if (header.rules_version != game.rules_version) {
        throw recording::Unplayable{
            "it was made with rules version {} of {}, and the game that is installed "
            "has rules version {}",
            header.rules_version, game.id, game.rules_version};
    }
    if (!setup_fits(game, header.setup)) {
        throw BadRecording{"its header has options that {} does not take", game.id};
    }
    if (header.seed_kind == recording::SeedKind::missing) {
        throw recording::Unplayable{"its seed is a secret of the contest {}", header.contest};
    }
    if (header.undo_is_free && game.undo != Undo::free) {
        throw BadRecording{"its header says that undo is free, and in {} it is not", game.id};
    }
    if (header.opponent &&
        !(header.is_against(Against::human) ? has_two_seats(game) : computer_can_play(game))) {
        throw BadRecording{"its header names an opponent that {} cannot have", game.id};
    }
}

/// The command of the latest move, if that was one.
std::optional<std::string> latest_command(const recording::EventList& events) {
    using Kind = RecordedEvent::Kind;
    for (std::size_t index = events.size(); index > 0; --index) {
        const RecordedEvent event = events[index - 1];
        if (event.kind == Kind::command || event.kind == Kind::name || event.kind == Kind::reply) {
            return event.text;
        }
        if (event.kind != Kind::end && event.kind != Kind::assist) {
            break;
        }
    }
    return std::nullopt;
}

}  // namespace

Run::Run(runner::Runner runner, recording::History history)
    : runner_{std::move(runner)}, checkpoints_{game()}, history_{std::move(history)} {
    check_header(recording().header, game());
    std::optional<runner::Step> step;
    for (CatchUp progress{history_.move_count()}; !step;) {
        step = progress.give_batch(runner_, checkpoints_, history_);
    }
    take_step(*std::move(step));
    if (recording().has_ended()) {
        check_end(recording().events.back());
    }
}

void Run::apply(const RecordedEvent& event, Ticking ticking) {
    switch (event.kind) {
        case RecordedEvent::Kind::undo:
        case RecordedEvent::Kind::redo:
            for (begin_rewind(event); !continue_rewind();) {
            }
            break;
        case RecordedEvent::Kind::end: check_end(event); [[fallthrough]];
        case RecordedEvent::Kind::assist: history_.add(event); break;
        default: advance(event, ticking);
    }
}

void Run::begin_rewind(const RecordedEvent& event) {
    const std::size_t target = history_.move_count_after(event);
    unhandled_ = event;
    if (const auto place = checkpoints_.begin_rewind(runner_, history_.move_count(), target)) {
        rewind_ = Rewind{event, {.total = target, .done = *place, .is_started = true}};
    } else {
        rewind_ = Rewind{event, {.total = target}, NewRunner{runner_.fresh(), Checkpoints{game()}}};
    }
    unhandled_.reset();
}

void Run::cancel_rewind() {
    if (std::exchange(rewind_, std::nullopt)) {
        checkpoints_.cancel_rewind(runner_);
    }
}

bool Run::continue_rewind() {
    constexpr std::chrono::milliseconds batch_time{25};
    // After a fault, no rewind is left.
    Rewind rewind = std::exchange(rewind_, std::nullopt).value();
    unhandled_ = rewind.event;
    const Clock::time_point start = Clock::now();
    std::optional<runner::Step> step = rewind.progress.give_batch(
        rewind.other ? rewind.other->runner : runner_,
        rewind.other ? rewind.other->checkpoints : checkpoints_, history_, rewind.batch);
    unhandled_.reset();
    if (!step) {
        const bool was_quick = Clock::now() - start < batch_time;
        rewind.batch = std::clamp<std::size_t>(was_quick ? rewind.batch * 4 : rewind.batch / 2, 1,
                                               CatchUp::largest_batch);
        rewind_ = std::move(rewind);
        return false;
    }
    if (rewind.other) {
        runner_ = std::move(rewind.other->runner);
        checkpoints_ = std::move(rewind.other->checkpoints);
    }
    take_step(*std::move(step));
    record(rewind.event);
    return true;
}

std::optional<std::string> Run::answer(std::string_view line, Ticking ticking) {
    if (!asks_name()) {
        apply({is_opponents_turn() ? RecordedEvent::Kind::reply : RecordedEvent::Kind::command,
               std::string{line}},
              ticking);
        return std::nullopt;
    }
    const std::string_view name = gamehost::trim(line);
    if (const auto refusal = name_refusal(name); refusal && !name.empty()) {
        return fmt::format("That name cannot be used: {}.", *refusal);
    }
    apply({RecordedEvent::Kind::name, std::string{name}}, ticking);
    return std::nullopt;
}

void Run::mark_end() {
    if (is_over() && !recording().has_ended()) {
        history_.end(timestamp_now(), step_.score);
    }
}

Recording Run::reproduction() const {
    Recording recording = history_.recording();
    if (unhandled_) {
        recording.add(*unhandled_);
    }
    return recording;
}

void Run::take_back_in_recording() {
    if (history_.can_undo()) {
        history_.add({RecordedEvent::Kind::undo});
    }
}

bool Run::prompt_is_answered() const {
    return history_.has_name_ready() && asks_name();
}

bool Run::can_hint() const {
    return allows_hints() && runner::offers_hints(game()) && !asks_name();
}

View Run::view(Cause cause) const {
    return {.game = game(),
            .step = step_,
            .cause = cause,
            .prompt_is_answered = prompt_is_answered() || is_computers_turn(),
            .assisted = is_assisted(),
            .allows_undo = allows_undo(),
            .can_undo = can_undo(),
            .can_redo = can_redo(),
            .can_hint = can_hint(),
            .opponent = recording().header.opponent,
            .command = cause == Cause::command || cause == Cause::reply
                           ? latest_command(recording().events)
                           : std::nullopt};
}

bool Run::asks_name() const {
    const auto* prompt = step_.frame.find<Prompt>();
    return step_.next.waits() && prompt != nullptr && prompt->asks == Ask::name &&
           !is_opponents_turn();
}

void Run::check_seat(const RecordedEvent& event) const {
    using enum RecordedEvent::Kind;
    const bool is_command = event.kind == command || event.kind == name || event.kind == reply;
    if (is_command && step_.next.waits() && (event.kind == reply) != is_opponents_turn()) {
        throw BadRecording{"line {} is a move by the {}, in the other seat's turn", event.line,
                           event.kind == reply ? "opponent" : "player"};
    }
}

void Run::take_step(runner::Step step) {
    step_ = std::move(step);
    step_.score = score_against(std::move(step_.score), game(), recording().header);
}

void Run::advance(const RecordedEvent& event, Ticking ticking) {
    const runner::Move move = recording::to_move(event);
    const std::size_t place = history_.move_count();
    check_seat(event);
    unhandled_ = event;
    if (event.kind != RecordedEvent::Kind::ticks && checkpoints_.is_due(place, place)) {
        checkpoints_.keep(runner_, place);
    }
    try {
        take_step(runner_.give(move, ticking));
    } catch (const runner::Refusal& refusal) {
        throw refused_event(event, refusal);
    }
    unhandled_.reset();
    record(event);
}

void Run::record(RecordedEvent event) {
    const std::int64_t score = step_.score.value;
    const bool is_rewind =
        event.kind == RecordedEvent::Kind::undo || event.kind == RecordedEvent::Kind::redo;
    const bool is_known = !is_rewind && history_.score().value_or(0) == score;
    event.score = is_known ? std::nullopt : std::optional{score};
    history_.add(event);
}

void Run::check_end(const RecordedEvent& end) const {
    if (!is_over()) {
        throw BadRecording{"line {} ends the run, but the game is not over there", end.line};
    }
}

}  // namespace host::session
