// The host describes games, frames and scores with the SDK's own value types.
#pragma once

#include <gamehost/about.hpp>
#include <gamehost/frame.hpp>
#include <gamehost/game.hpp>
#include <gamehost/score.hpp>

#include <array>
#include <string_view>

namespace host {

using gamehost::About;
using gamehost::Action;
using gamehost::Ask;
using gamehost::Audience;
using gamehost::Block;
using gamehost::Board;
using gamehost::Cell;
using gamehost::Detail;
using gamehost::Frame;
using gamehost::Next;
using gamehost::Option;
using gamehost::OptionKind;
using gamehost::Outcome;
using gamehost::Prompt;
using gamehost::Role;
using gamehost::Score;
using gamehost::ScoreLayout;
using gamehost::ScoreOrder;
using gamehost::Settings;
using gamehost::Setup;
using gamehost::Stat;
using gamehost::Status;
using gamehost::Text;
using gamehost::TextKind;
using gamehost::v1_1::Color;
using gamehost::v1_1::Hint;
using gamehost::v1_1::Level;
using gamehost::v1_1::Look;
using gamehost::v1_1::Seat;
using gamehost::v1_1::Shape;
using gamehost::v1_1::Undo;
using gamehost::v1_1::Verb;

/// The bytes of files, by the keys of their options.
using Files = decltype(Setup::files);

// How these are spelled in the database and in JSON.

constexpr std::string_view name_of(Outcome outcome) {
    constexpr std::array<std::string_view, 5> names{"playing", "won", "lost", "quit", "draw"};
    return names.at(static_cast<std::size_t>(outcome));
}

constexpr std::string_view name_of(Role role) {
    constexpr std::array<std::string_view, 11> names{"none", "floor",    "wall",   "player",
                                                     "body", "treasure", "hazard", "enemy",
                                                     "shot", "exit",     "fog"};
    return names.at(static_cast<std::size_t>(role));
}

constexpr std::string_view name_of(Color color) {
    constexpr std::array<std::string_view, 18> names{
        "none", "red",    "orange",  "yellow", "lime",  "green", "teal", "cyan",  "blue",
        "navy", "purple", "magenta", "pink",   "brown", "sand",  "gray", "white", "black"};
    return names.at(static_cast<std::size_t>(color));
}

constexpr std::string_view name_of(Shape shape) {
    constexpr std::array<std::string_view, 18> names{
        "none", "glyph",   "tile",    "block",      "outline",   "disc",
        "ring", "diamond", "star",    "cross",      "box",       "flag",
        "mine", "pit",     "ship_up", "ship_right", "ship_down", "ship_left"};
    return names.at(static_cast<std::size_t>(shape));
}

constexpr std::string_view name_of(Undo undo) {
    constexpr std::array<std::string_view, 3> names{"assisted", "forbidden", "free"};
    return names.at(static_cast<std::size_t>(undo));
}

constexpr std::string_view name_of(Verb verb) {
    constexpr std::array<std::string_view, 6> names{"levels",   "copy", "key",
                                                    "commands", "turn", "hint"};
    return names.at(static_cast<std::size_t>(verb));
}

constexpr std::string_view name_of(Seat seat) {
    return seat == Seat::first ? "first" : "second";
}

constexpr std::string_view name_of(ScoreOrder order) {
    return order == ScoreOrder::low_wins ? "low" : "high";
}

constexpr std::string_view name_of(ScoreLayout layout) {
    return layout == ScoreLayout::best ? "best" : "log";
}

}  // namespace host
