#include "testing/opening.hpp"

#include "core/limits.hpp"
#include "core/text_decoder.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "platform/file.hpp"
#include "recording/history.hpp"
#include "runner/offered_commands.hpp"
#include "testing/playout.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <iterator>

namespace host::testing {
namespace {

bool offers_empty_command(const Frame& frame) {
    return std::ranges::find(frame.actions, "", &Action::command) != frame.actions.end();
}

}  // namespace

Opening play_opening(runner::Runner& runner, const Setup& setup, const std::optional<Path>& file) {
    const std::string text =
        file ? decode_text(platform::read_file(*file, limits::opening_bytes)) : "";
    Script played{setup};
    std::string refusal;
    Playout playout{runner, played, [&](const runner::Step& step) {
                        const Text* error = runner::refusal_in(step.frame);
                        if (error != nullptr && !played.turns.empty()) {
                            refusal = "is refused by the game: " + error->lines;
                        }
                    }};
    Opening opening{.run = {setup}};
    std::size_t number = 0;
    for (const std::string& line : split(text, '\n')) {
        ++number;
        const std::string command = repair_utf8(gamehost::trim(line));
        if (command.empty() && (playout.is_over() || !offers_empty_command(playout.step().frame))) {
            continue;
        }
        if (playout.is_over()) {
            refusal = "comes after the end of the game.";
        } else if (command.size() > limits::command_bytes) {
            refusal =
                fmt::format("is longer than the limit of {} KiB.", limits::command_bytes >> 10U);
        } else {
            const std::size_t turns = played.turns.size();
            opening.last_mover = playout.step().turn;
            playout.type(command);
            refusal = played.turns.size() == turns ? "cannot be a player's name." : refusal;
        }
        if (!refusal.empty()) {
            throw Error{"Line {} of {}, {}, {}", number, safe_line(to_text(file.value_or(""))),
                        in_quotes(command), gamehost::trim(refusal)};
        }
    }
    std::ranges::transform(played.events(), std::back_inserter(opening.run.moves),
                           recording::to_move);
    opening.step = playout.step();
    return opening;
}

}  // namespace host::testing
