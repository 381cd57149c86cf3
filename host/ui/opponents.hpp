// The opponents that the choosers offer for a game that the computer can play.
#pragma once

#include "session/seats.hpp"

#include <array>
#include <string_view>

namespace host::ui {

struct OfferedOpponent {
    /// Its first letter differs from that of every other, and serves as its key.
    std::string_view word;
    std::string_view description;
    session::OpponentChoice choice;
};

inline constexpr std::array<OfferedOpponent, 4> offered_opponents{{
    {"easy", "The computer, easy", {session::Against::computer, runner::Strength::easy}},
    {"medium", "The computer, medium", {session::Against::computer, runner::Strength::medium}},
    {"hard", "The computer, hard", {session::Against::computer, runner::Strength::hard}},
    {"friend", "A friend at this keyboard, not ranked", {session::Against::human}},
}};

}  // namespace host::ui
