#include "session/run.hpp"

#include "core/options.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"

#include <gamehost/words.hpp>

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
    if (!settings_fit(game, header.setup.options)) {
        throw BadRecording{"its header has options that {} does not take", game.id};
    }
}

BadRecording refusal_at(std::size_t line, const runner::Refusal& refusal) {
    const std::string what = line == 0 ? "a move" : fmt::format("line {}", line);
    return BadRecording{"{} does not fit the game: {}", what, refusal.what()};
}

}  // namespace

Run::Run(runner::Runner runner, Recording recording)
    : runner_{std::move(runner)}, recording_{std::move(recording)}, history_{recording_} {
    check_header(recording_.header, game());
    restart();
    if (recording_.has_ended()) {
        check_end(recording_.events.back());
    }
}

void Run::apply(const RecordedEvent& event) {
    unhandled_ = event;
    switch (event.kind) {
        case RecordedEvent::Kind::undo:
        case RecordedEvent::Kind::redo:
            history_.add(event);
            restart();
            break;
        case RecordedEvent::Kind::end: check_end(event); break;
        case RecordedEvent::Kind::assist: history_.add(event); break;
        default: advance(event); history_.add(event);
    }
    unhandled_.reset();
    recording_.add(event);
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
    if (is_over() && !recording_.has_ended()) {
        apply({RecordedEvent::Kind::end, timestamp_now()});
    }
}

Recording Run::reproduction() const {
    Recording recording = recording_;
    if (unhandled_) {
        recording.add(*unhandled_);
    }
    return recording;
}

void Run::take_back_in_recording() {
    if (history_.can_undo()) {
        history_.add({RecordedEvent::Kind::undo});
        recording_.add({RecordedEvent::Kind::undo});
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
            .can_undo = can_undo(),
            .can_redo = can_redo()};
}

bool Run::asks_name() const {
    const auto* prompt = step_.frame.find<Prompt>();
    return step_.next.waits() && prompt != nullptr && prompt->asks == Ask::name;
}

void Run::advance(const RecordedEvent& event) {
    const runner::Move move = recording::to_move(event);
    try {
        step_ = runner_.advance({&move, 1});
    } catch (const runner::Refusal& refusal) {
        throw refusal_at(event.line, refusal);
    }
}

void Run::restart() {
    try {
        step_ = runner_.start(recording_.header.setup, history_.moves());
    } catch (const runner::Refusal& refusal) {
        throw refusal_at(history_.line_of(refusal.index), refusal);
    }
}

void Run::check_end(const RecordedEvent& end) const {
    if (!is_over()) {
        throw BadRecording{"line {} ends the run, but the game is not over there", end.line};
    }
}

}  // namespace host::session
