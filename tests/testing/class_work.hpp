// An assignment on the game of climb.c, and what a class might hand in for it.
#pragma once

#include "fixtures/fixtures.hpp"
#include "testing/climb.hpp"

#include <fmt/format.h>

#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace test {

/// What the game prints at these heights. The first three frames are those of the start, the name
/// and the stake.
inline std::string climb_output(std::initializer_list<int> heights) {
    std::string output = "Height 0, die 0\nHeight 0, die 0\nHeight 0, die 0\n";
    for (const int height : heights) {
        output += fmt::format("Height {}, die 0\n", height);
    }
    return output;
}

/// The cases "back", "fall" and "summit". Only "back" is left before the game's end.
inline void write_climb_cases(const Path& folder) {
    write_text(folder / "back.in", "Ada\n3\nup\nup\ndown\n");
    write_text(folder / "back.out", climb_output({1, 2, 1, 1}));
    write_text(folder / "fall.in", "Ada\n3\ndown\ndown\ndown\ndown\n");
    write_text(folder / "fall.out", climb_output({-1, -2, -3, -4}));
    write_text(folder / "summit.in", "Ada\n3\nup\nup\nup\nup\n");
    write_text(folder / "summit.out", climb_output({1, 2, 3, 4}));
}

/// The cases that a library must fail, and words that must be in the cause of each.
struct DueMark {
    std::set<std::string> failed{};
    std::string cause{};
};

/// Writes thirty files to `folder`, and returns what each deserves, by its name.
inline std::map<std::string, DueMark> hand_in_thirty(const Path& folder) {
    const std::set<std::string> all{"back", "fall", "summit"};
    std::map<std::string, DueMark> due;
    const auto next_file = [&](const DueMark& mark) {
        const std::string name = fmt::format("student{}.so", due.size() + 1);
        due[name] = mark;
        return folder / name;
    };
    for (const auto& [flaw, mark] : std::vector<std::pair<std::string, DueMark>>{
             {"hangs", {all, "did not return within 1 second. That was after line 2"}},
             {"hangs-at-minus-1", {{"fall"}, "did not return within 1 second"}},
             {"ticks-for-ever", {all, "ticks in a row"}},
             {"fails-at-load", {all, "failed in load: it aborted"}},
             {"suggests-5-fails-on-3", {all, "failed in input: it aborted"}},
             {"fails-in-destroy", {{"summit"}, "failed in destroy"}},
             {"stays-after-refusal", {}},
             {"refuses-down", {{"back"}, "differs from back.out at line 6, column 8"}},
             {"has-stray-space", {{"back", "summit"}, "at line 5, column 16"}},
             {"never-ends", {all, "at line 4, column 8"}},
             {"prints-instead", {all, "no output. It printed \"Height 0, die 0\" to std::cout"}},
             {"prints-too", {}},
             // This one is wrong only if another run came before it in its process.
             {"counts-instances", {}}}) {
        write_climb(next_file(mark), flaw);
    }
    const std::string sound = read_text(write_climb(next_file({})));
    write_text(next_file({all, "is empty"}), "");
    write_text(next_file({all, "not a"}), "int main() {}\n");
    write_text(next_file({all, "cut short"}), sound.substr(0, sound.size() / 2));
    write_text(next_file({all, "does not export"}), read_text(fixture("not_a_game")));
    write_text(next_file({all, "not among the system's libraries"}), read_text(fixture("needy")));
    while (due.size() < 30) {
        write_text(next_file({}), sound);
    }
    return due;
}

}  // namespace test
