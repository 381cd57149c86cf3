#include "ui/save_table.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "ui/table.hpp"

#include <fmt/format.h>

namespace host::ui {
namespace {

/// So much of a run's id tells it from the others, and is quick to type.
std::string short_id(const session::SaveSummary& save) {
    constexpr std::size_t characters = 8;
    return to_utf8(to_code_points(save.run).substr(0, characters));
}

/// "sokoban level 3 (contest week1)".
std::string what_is_played(const session::SaveSummary& save) {
    return save.game + (save.level ? fmt::format(" level {}", *save.level) : "") +
           (save.contest.empty() ? "" : fmt::format(" (contest {})", save.contest));
}

/// "2026-03-01 14:05".
std::string start_of(const session::SaveSummary& save) {
    return save.started_at.empty()
               ? ""
               : save.started_at.substr(0, 10) + ' ' + save.started_at.substr(11, 5);
}

}  // namespace

std::string save_table(const std::vector<session::SaveSummary>& saves) {
    std::vector<std::vector<std::string>> rows{
        {"Run", "Game", "Player", "Started (UTC)", "Commands", "Score"}};
    std::string problems;
    for (const session::SaveSummary& save : saves) {
        rows.push_back({short_id(save), what_is_played(save), save.player, start_of(save),
                        save.started_at.empty() ? "" : std::to_string(save.commands),
                        save.score ? std::to_string(*save.score) : ""});
        if (!save.problem.empty()) {
            problems += fmt::format("{} cannot be resumed. {}\n", short_id(save), save.problem);
        }
    }
    using enum Align;
    return format_table(rows, {left, left, left, left, right, right}) +
           (problems.empty() ? "" : '\n' + problems);
}

std::string describe_save(const session::SaveSummary& save) {
    if (save.started_at.empty()) {
        return fmt::format("{}, run {}", save.game, short_id(save));
    }
    return fmt::format("{}, {} UTC, {} by {}", what_is_played(save), start_of(save),
                       counted(static_cast<std::int64_t>(save.commands), "command"), save.player);
}

}  // namespace host::ui
