#include "session/seats.hpp"

namespace host::session {

std::optional<Opponent> opponent_for(const About& game, const OpponentChoice& choice) {
    if (!has_two_seats(game)) {
        if (choice != OpponentChoice{}) {
            throw UsageError{"{} has one seat, so there is no opponent to choose.", game.id};
        }
        return std::nullopt;
    }
    const Against usual =
        computer_can_play(game) || choice.strength ? Against::computer : Against::human;
    if (choice.against.value_or(usual) == Against::human) {
        if (choice.strength) {
            throw UsageError{"Only the computer has a strength, and this opponent is human."};
        }
        return Opponent{Against::human};
    }
    if (!computer_can_play(game)) {
        throw UsageError{
            "The computer cannot play {}. It plays only games of turns that can be copied and "
            "hide nothing, so this one needs a human opponent.",
            game.id};
    }
    return Opponent{Against::computer, choice.strength.value_or(recording::usual_strength)};
}

OpponentChoice choice_of(const std::optional<Opponent>& opponent) {
    if (!opponent) {
        return {};
    }
    const bool is_computer = opponent->kind == Against::computer;
    return {opponent->kind, is_computer ? std::optional{opponent->strength} : std::nullopt};
}

Score score_against(Score score, const About& game, const recording::Header& header) {
    if (header.is_against(Against::computer)) {
        score.variant += score.variant.empty() ? "" : ", ";
        score.variant += name_of(header.opponent.value_or(Opponent{}).strength);
    } else if (has_two_seats(game)) {
        score.ranked = false;
    }
    return score;
}

runner::RunSoFar run_so_far(const recording::History& history, std::size_t move_count) {
    runner::RunSoFar run{history.recording().header.setup};
    run.moves.reserve(move_count);
    for (std::size_t index = 0; index < move_count; ++index) {
        run.moves.push_back(to_move(history.move(index)));
    }
    return run;
}

}  // namespace host::session
