#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/score_listing.hpp"
#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/claims.hpp"
#include "session/players.hpp"
#include "ui/line_reader.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::cli {
namespace {

/// A line for each kind of thing that has the name.
std::string list_places(const session::Player& player) {
    std::string lines;
    const auto add = [&](std::int64_t count, std::string_view noun, const std::string& rest) {
        lines += count == 0 ? "" : fmt::format("  {}{}\n", counted(count, noun), rest);
    };
    for (const auto& [game, count] : player.stored.scores) {
        add(count, "score", " in " + game);
    }
    add(player.stored.attempts, "attempt", " at contests");
    add(player.stored.text_lines, "line", " of scores.txt");
    add(player.stored.is_claimed ? 1 : 0, "claim", " by a browser");
    add(player.stored.seats, "seat", " in the server's runs");
    const std::int64_t own_files =
        std::ranges::count(player.files, player.name, &session::RecordingWithName::player);
    add(own_files, "recording", " among the saves and logs");
    if (const auto others = player.mentions + std::ssize(player.files) - own_files; others > 0) {
        lines += fmt::format("  the name in {} of other players\n", counted(others, "recording"));
    }
    return lines;
}

Exit report_change(const session::PlayerChanged& changed) {
    for (const session::Remark& remark : changed.unverified) {
        print(
            safe_line(fmt::format("{} does not verify: {}.", name_score(remark.row), remark.text)) +
            '\n');
    }
    for (const Error& problem : changed.problems) {
        say("gamehost: " + explain(problem));
    }
    if (changed.has_other_users) {
        say("Other users' saves and logs are private, and were not changed. Each user can run this "
            "command for their own.");
    }
    return changed.problems.empty() ? Exit::done : Exit::failed;
}

Exit run_player_rename(const Arguments& arguments, Context& context) {
    const std::string new_name{gamehost::trim(arguments.operands.at(1))};
    if (const std::optional<std::string> refusal = name_refusal(new_name)) {
        throw UsageError{"The name {} cannot be used: {}.", in_quotes(new_name), *refusal};
    }
    const session::Player player = session::find_player(context, arguments.operands.at(0));
    const session::PlayerChanged changed = session::change_player(context, player, new_name);
    print(fmt::format("Renamed {} to {}:\n{}", in_quotes(player.name), in_quotes(new_name),
                      list_places(player)));
    return report_change(changed);
}

bool is_confirmed() {
    const std::shared_ptr<ui::Streams> streams = ui::standard_streams();
    streams->write_error("This cannot be undone. Delete them? [y/N] ");
    const ui::Request answer = ui::LineReader{}.read(*streams, std::nullopt);
    const bool is_line = answer.kind == ui::Request::Kind::command;
    if (!is_line || !streams->is_typed()) {
        streams->write_error("\n");
    }
    const std::string word = gamehost::lowercase(gamehost::trim(answer.command));
    return is_line && (word == "y" || word == "yes");
}

Exit run_player_remove(const Arguments& arguments, Context& context) {
    const session::Player player = session::find_player(context, arguments.operands.at(0));
    print(fmt::format("Removing {} deletes:\n{}", in_quotes(player.name), list_places(player)));
    if (!arguments.has("yes") && !is_confirmed()) {
        say("Nothing was deleted. To remove a player without being asked, add --yes.");
        return Exit::failed;
    }
    const session::PlayerChanged changed = session::change_player(context, player, std::nullopt);
    print(
        fmt::format("Removed {}. No merge will bring those runs back.\n", in_quotes(player.name)));
    return report_change(changed);
}

Exit run_player_free(const Arguments& arguments, Context& context) {
    const std::string name = scores::remove_claim(context.data, arguments.operands.at(0));
    print(
        fmt::format("Freed {}. The next browser to choose that name gets it, with its scores and "
                    "its unfinished runs.\n",
                    in_quotes(name)));
    return Exit::done;
}

}  // namespace

Command player_rename_command() {
    return {
        .name = "player rename",
        .summary = "change a player's name everywhere",
        .description =
            "Puts NEW in the place of OLD, spelled exactly, in the data folder's tables, "
            "recordings and scores.txt files, and in your saves and your server's. If NEW has "
            "scores already, the two players become one.\n\n"
            "The scores still verify, unless the game used the name. Any that do not are named.",
        .operands = {{"OLD"}, {"NEW"}},
        .examples = {{"player rename ann \"Ann Lee\"", "Gives Ann her full name."}},
        .data_folder = DataFolderUse::must_exist,
        .run = run_player_rename};
}

Command player_remove_command() {
    return {.name = "player remove",
            .summary = "delete a player's scores everywhere",
            .description =
                "Deletes the scores, recordings and attempts of NAME, spelled exactly, with their "
                "lines in the data folder's scores.txt files, and your saves under that name. It "
                "first says what it will delete, and asks. No merge brings those runs back.",
            .operands = {{"NAME"}},
            .flags = {{"yes", "", "do not ask"}},
            .examples = {{"player remove Mallory", "Lists what would go, and asks."}},
            .data_folder = DataFolderUse::must_exist,
            .run = run_player_remove};
}

Command player_free_command() {
    return {.name = "player free",
            .summary = "let another browser take a name",
            .description =
                "On the server, a name belongs to the browser that first chose it. This releases "
                "NAME, in any letter case, for a player who has lost their cookie or moved to "
                "another device. Its scores and unfinished runs stay. The server may be running.",
            .operands = {{"NAME"}},
            .examples = {{"player free Ann", "Lets Ann choose her name on her new phone."}},
            .data_folder = DataFolderUse::must_exist,
            .run = run_player_free};
}

}  // namespace host::cli
