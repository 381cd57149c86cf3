// What a player may do whatever the frame offers: type anything, or leave.
#include "core/player_name.hpp"
#include "testing/checks.hpp"

#include <algorithm>

namespace host::testing {
namespace {

std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    all.reserve(text.size() * count);
    while (count-- > 0) {
        all += text;
    }
    return all;
}

/// Where a game asks for a name, a Playout holds back those of these that are no valid name.
std::vector<std::string> odd_commands() {
    using namespace std::string_literals;
    constexpr std::string_view dragon = "🐉";
    return {"",
            " \t ",
            "é",
            "Ünï 日本語 🐉",
            "%s%s%s%n{}",
            "a\0b"s,
            "0",
            "-1",
            "4294967296",
            "-9223372036854775808",
            "99999999999999999999999",
            repeated(dragon, max_name_characters),
            repeated(dragon, limits::command_bytes / dragon.size()),
            std::string(limits::command_bytes, 'x')};
}

/// The bounds of a number that is asked for, and the numbers just beyond them.
std::vector<std::string> numbers_at_bounds(const Frame& frame) {
    const auto* prompt = frame.find<Prompt>();
    if (prompt == nullptr || prompt->asks != Ask::number) {
        return {};
    }
    return {std::to_string(prompt->minimum), std::to_string(prompt->maximum),
            std::to_string(std::max(prompt->minimum, INT64_MIN + 1) - 1),
            std::to_string(std::min(prompt->maximum, INT64_MAX - 1) + 1)};
}

void try_commands(GameUnderTest& tested, runner::Runner& runner, const Script& state) {
    std::vector<std::string> lines = odd_commands();
    tested.branch(runner, state, [&](Playout& playout) {
        std::ranges::move(numbers_at_bounds(playout.step().frame), std::back_inserter(lines));
        playout.type("no such command");
        tested.after_unknown_command.push_back(tested.played);
    });
    for (const std::string& line : lines) {
        if (tested.has_time()) {
            tested.branch(runner, state, [&](Playout& playout) { playout.type(line); });
        }
    }
}

}  // namespace

void check_odd_commands(GameUnderTest& tested) {
    runner::Runner runner = tested.fresh_runner();
    for (const Script& state : tested.waiting_states.scripts()) {
        if (tested.has_time()) {
            try_commands(tested, runner, state);
        }
    }
    runner.close();
}

void check_leave(GameUnderTest& tested) {
    runner::Runner runner = tested.fresh_runner();
    // A game that goes on waiting breaks its contract, which the runner reports as a fault.
    const auto leave_from = [&](const Script& state) {
        if (tested.has_time()) {
            tested.branch(runner, state, &Playout::leave);
        }
    };
    std::ranges::for_each(tested.waiting_states.scripts(), leave_from);
    std::ranges::for_each(tested.after_unknown_command, leave_from);
    for (const ReferenceRun& reference : tested.references) {
        for (std::size_t turns = 0; turns <= reference.script.turns.size(); ++turns) {
            leave_from(reference.script.first(turns));
        }
    }
    runner.close();
}

}  // namespace host::testing
