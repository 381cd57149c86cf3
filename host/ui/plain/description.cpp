#include "ui/plain/description.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"

#include <fmt/format.h>
#include <gamehost/words.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace host::ui {
namespace {

std::string describe_action(const std::string& command, const std::string& label) {
    const std::string lower = gamehost::lowercase(command);
    const std::string lower_label = gamehost::lowercase(label);
    return lower == lower_label || lower.starts_with(lower_label + ' ')
               ? command
               : fmt::format("{} for {}", command, label);
}

/// "open {x} {y}" as "open COLUMN ROW".
std::string spelled_out(std::string pattern) {
    for (const auto& [name, word] : {std::pair{"{x}", "COLUMN"}, std::pair{"{column}", "COLUMN"},
                                     std::pair{"{y}", "ROW"}, std::pair{"{row}", "ROW"}}) {
        for (std::size_t at = 0; (at = pattern.find(name, at)) != std::string::npos;) {
            pattern.replace(at, std::string_view{name}.size(), word);
        }
    }
    return pattern;
}

std::string name_of_content(const Cell& cell, const Look& look) {
    constexpr std::array things{Shape::box, Shape::flag, Shape::mine, Shape::pit};
    if (!look.label.empty()) {
        return look.label;
    }
    if (std::ranges::find(things, look.shape) != things.end()) {
        return std::string{name_of(look.shape)};
    }
    if (cell.role == Role::none) {
        return cell.glyph == U' ' ? "empty" : to_utf8({&cell.glyph, 1});
    }
    return cell.role == Role::fog ? "unseen" : std::string{name_of(cell.role)};
}

std::string describe_cell(const Board& board, int x, int y) {
    if (!board.contains(x, y)) {
        return "edge";
    }
    const Look& look = board.look(x, y);
    return (look.marked ? "marked " : "") + name_of_content(board.at(x, y), look);
}

std::string describe_around(const Board& board, int x, int y) {
    struct Way {
        std::string_view name;
        int across;
        int down;
    };
    constexpr std::array<Way, 8> ways{{{"Up", 0, -1},
                                       {"Down", 0, 1},
                                       {"Left", -1, 0},
                                       {"Right", 1, 0},
                                       {"Up left", -1, -1},
                                       {"Up right", 1, -1},
                                       {"Down left", -1, 1},
                                       {"Down right", 1, 1}}};
    // At a corner, these would only make every move longer to hear.
    constexpr std::array<std::string_view, 5> unsaid_at_corners{"edge", "empty", "floor", "wall",
                                                                "unseen"};
    std::string text = fmt::format("You are in column {}, row {}{}.", x + 1, y + 1,
                                   board.look(x, y).marked ? ", which is marked" : "");
    for (const auto& [name, across, down] : ways) {
        const std::string there = describe_cell(board, x + across, y + down);
        if (across == 0 || down == 0 ||
            std::ranges::find(unsaid_at_corners, there) == unsaid_at_corners.end()) {
            text += fmt::format(" {}: {}.", name, there);
        }
    }
    return text + '\n';
}

}  // namespace

std::string describe_actions(const Frame& frame) {
    std::vector<std::string> offers;
    for (const Block& block : frame.blocks) {
        const auto* board = std::get_if<Board>(&block.content);
        if (board == nullptr) {
            continue;
        }
        for (const Action* click : {&board->click, &board->second_click}) {
            const std::string offer = describe_action(spelled_out(click->command), click->label);
            // A board may be there once for each audience.
            if (!click->command.empty() && !click->hidden &&
                std::ranges::find(offers, offer) == offers.end()) {
                offers.push_back(offer);
            }
        }
    }
    for (const Action& action : frame.actions) {
        if (!action.hidden) {
            offers.push_back(describe_action(action.command, action.label));
        }
    }
    return offers.empty() ? "" : fmt::format("Actions: {}.\n", join(offers, ", "));
}

std::string describe_surroundings(const Frame& frame) {
    for (const Block& block : frame.blocks) {
        if (const auto* board = std::get_if<Board>(&block.content)) {
            const auto player = std::ranges::find(*board, Role::player, &Cell::role);
            if (player != board->end()) {
                const auto place = static_cast<int>(player - board->begin());
                return describe_around(*board, place % board->width(), place / board->width());
            }
        }
    }
    return {};
}

}  // namespace host::ui
