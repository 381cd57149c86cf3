#include "session/hint.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "session/run.hpp"

#include <algorithm>
#include <utility>

namespace host::session {
namespace {

/// A move as the player knows it: by its action's label, or else as it is typed.
std::string name_move(const std::string& command, const Frame& frame) {
    const auto action = std::ranges::find(frame.actions, command, &Action::command);
    return action == frame.actions.end() || action->label.empty() ? safe_line(command)
                                                                  : action->label;
}

/// How many undos take back the latest `commands`. One may take back a reply too.
std::int64_t undos_for(std::uint64_t commands, const recording::History& history) {
    std::int64_t undos = 0;
    for (std::size_t place = history.move_count(); place > 0; --place) {
        const RecordedEvent move = history.move(place - 1);
        commands -= move.kind != RecordedEvent::Kind::ticks && commands > 0 ? 1 : 0;
        if (history.begins_turn(move)) {
            ++undos;
            if (commands == 0) {
                return undos;
            }
        }
    }
    return 0;
}

std::string describe_lost_game(std::uint64_t commands, const Run& run) {
    const std::int64_t undos =
        commands > 0 && run.can_undo() ? undos_for(commands, run.history()) : 0;
    if (undos == 0) {
        return "This game can no longer be won.";
    }
    return fmt::format("This game can no longer be won. Undo {}.", counted(undos, "move"));
}

}  // namespace

GivenHint describe_hint(runner::HintAnswer answer, const Run& run) {
    using Kind = runner::HintAnswer::Kind;
    GivenHint hint{.is_help = answer.kind == Kind::move || answer.kind == Kind::cannot_be_won ||
                              !answer.hint.reason.empty()};
    std::vector<std::string> sentences;
    if (answer.kind == Kind::move) {
        hint.command = std::move(answer.hint.command);
        hint.cells = std::move(answer.cells);
        sentences.push_back(fmt::format("Hint: {}.", name_move(hint.command, run.step().frame)));
    } else if (answer.kind == Kind::cannot_be_won) {
        sentences.push_back(describe_lost_game(answer.undo, run));
    } else if (answer.kind == Kind::too_late) {
        sentences.emplace_back("No hint came in time. The game is stuck, or the machine is busy.");
    } else {
        sentences.emplace_back("The search for a hint found nothing.");
    }
    if (!answer.hint.reason.empty()) {
        sentences.push_back(std::move(answer.hint.reason));
    }
    hint.message = join(sentences, " ");
    return hint;
}

}  // namespace host::session
