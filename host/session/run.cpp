#include "session/run.hpp"

#include "core/options.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"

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
}

/// The command of the latest move, if that was one.
std::optional<std::string> latest_command(const recording::EventList& events) {
    using Kind = RecordedEvent::Kind;
    for (std::size_t index = events.size(); index > 0; --index) {
        const RecordedEvent event = events[index - 1];
        if (event.kind == Kind::command || event.kind == Kind::name) {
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
    : runner_{std::move(runner)}, history_{std::move(history)} {
    check_header(recording().header, game());
    std::optional<runner::Step> step;
    for (CatchUp progress{history_.move_count()}; !step;) {
        step = progress.give_batch(runner_, history_);
    }
    step_ = *std::move(step);
    if (recording().has_ended()) {
        check_end(recording().events.back());
    }
}

void Run::apply(const RecordedEvent& event) {
    switch (event.kind) {
        case RecordedEvent::Kind::undo:
        case RecordedEvent::Kind::redo:
            for (begin_rewind(event); !continue_rewind();) {
            }
            break;
        case RecordedEvent::Kind::end: check_end(event); [[fallthrough]];
        case RecordedEvent::Kind::assist: history_.add(event); break;
        default: advance(event);
    }
}

void Run::begin_rewind(const RecordedEvent& event) {
    const CatchUp progress{history_.move_count_after(event)};
    rewind_ = Rewind{event, runner_.fresh(), progress};
}

bool Run::continue_rewind() {
    constexpr std::chrono::milliseconds batch_time{25};
    // After a fault, no rewind is left.
    Rewind rewind = std::exchange(rewind_, std::nullopt).value();
    unhandled_ = rewind.event;
    const Clock::time_point start = Clock::now();
    std::optional<runner::Step> step =
        rewind.progress.give_batch(rewind.runner, history_, rewind.batch);
    unhandled_.reset();
    if (!step) {
        const bool was_quick = Clock::now() - start < batch_time;
        rewind.batch = std::clamp<std::size_t>(was_quick ? rewind.batch * 4 : rewind.batch / 2, 1,
                                               CatchUp::largest_batch);
        rewind_ = std::move(rewind);
        return false;
    }
    runner_ = std::move(rewind.runner);
    step_ = *std::move(step);
    record(rewind.event);
    return true;
}

std::optional<std::string> Run::answer(std::string_view line) {
    if (!asks_name()) {
        apply({RecordedEvent::Kind::command, std::string{line}});
        return std::nullopt;
    }
    const std::string_view name = gamehost::trim(line);
    if (const auto objection = name_objection(name); objection && !name.empty()) {
        return fmt::format("That name cannot be used: {}.", *objection);
    }
    apply({RecordedEvent::Kind::name, std::string{name}});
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

View Run::view(Cause cause) const {
    return {.game = game(),
            .step = step_,
            .cause = cause,
            .prompt_is_answered = prompt_is_answered(),
            .assisted = is_assisted(),
            .allows_undo = allows_undo(),
            .can_undo = can_undo(),
            .can_redo = can_redo(),
            .command = cause == Cause::command ? latest_command(recording().events) : std::nullopt};
}

bool Run::asks_name() const {
    const auto* prompt = step_.frame.find<Prompt>();
    return step_.next.waits() && prompt != nullptr && prompt->asks == Ask::name;
}

void Run::advance(const RecordedEvent& event) {
    const runner::Move move = recording::to_move(event);
    unhandled_ = event;
    try {
        step_ = runner_.advance({&move, 1});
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
