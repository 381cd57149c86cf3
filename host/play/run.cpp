#include "play/run.hpp"

#include "core/options.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"

#include <gamehost/words.hpp>

#include <utility>

namespace host::play {
namespace {

void check_header(const Header& header, const About& game) {
    if (header.game != game.id) {
        throw BadRecording{"it is a recording of {}, not of {}", header.game, game.id};
    }
    if (header.rules_version != game.rules_version) {
        throw Unplayable{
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

void Run::apply(const Event& event) {
    unhandled_ = event;
    switch (event.kind) {
        case Event::Kind::undo:
        case Event::Kind::redo:
            history_.add(event);
            restart();
            break;
        case Event::Kind::end: check_end(event); break;
        case Event::Kind::assist: history_.add(event); break;
        default: advance(event); history_.add(event);
    }
    unhandled_.reset();
    recording_.add(event);
}

std::optional<std::string> Run::answer(std::string_view line) {
    if (!asks_name()) {
        apply({Event::Kind::command, std::string{line}});
        return std::nullopt;
    }
    const std::string_view name = gamehost::trim(line);
    if (const auto objection = name_objection(name); objection && !name.empty()) {
        return fmt::format("That name cannot be used: {}.", *objection);
    }
    apply({Event::Kind::name, std::string{name}});
    return std::nullopt;
}

void Run::mark_end() {
    if (is_over() && !recording_.has_ended()) {
        apply({Event::Kind::end, timestamp_now()});
    }
}

Recording Run::reproduction() const {
    Recording recording = recording_;
    if (unhandled_) {
        recording.add(*unhandled_);
    }
    return recording;
}

void Run::back_away() {
    if (history_.can_undo()) {
        history_.add({Event::Kind::undo});
        recording_.add({Event::Kind::undo});
    }
}

bool Run::prompt_is_answered() const {
    return history_.has_name_ready() && asks_name();
}

View Run::view(Arrival arrival) const {
    const bool may_rewind = !game().is_real_time() && !is_over();
    return {.game = game(),
            .step = step_,
            .arrival = arrival,
            .prompt_is_answered = prompt_is_answered(),
            .assisted = is_assisted(),
            .can_undo = may_rewind && history_.can_undo(),
            .can_redo = may_rewind && history_.can_redo()};
}

bool Run::asks_name() const {
    const auto* prompt = step_.frame.find<Prompt>();
    return step_.next.waits() && prompt != nullptr && prompt->asks == Ask::name;
}

void Run::advance(const Event& event) {
    const runner::Move move = to_move(event);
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

void Run::check_end(const Event& end) const {
    if (!is_over()) {
        throw BadRecording{"line {} ends the run, but the game is not over there", end.line};
    }
}

}  // namespace host::play
