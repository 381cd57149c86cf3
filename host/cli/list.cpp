#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/unicode.hpp"
#include "ui/json/listings.hpp"
#include "ui/table.hpp"

#include <nlohmann/json.hpp>

namespace host::cli {
namespace {

nlohmann::ordered_json games_as_json(const std::vector<catalog::Game>& games) {
    auto array = nlohmann::ordered_json::array();
    for (const auto& [library, about] : games) {
        array.emplace_back(ui::game_as_json(about))["library"] = to_text(library);
    }
    return array;
}

std::string games_as_table(const std::vector<catalog::Game>& games) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(games.size());
    for (const catalog::Game& game : games) {
        rows.push_back({game.about.id, game.about.title, game.about.summary});
    }
    return ui::format_table(rows);
}

Exit run_list(const Arguments& arguments, Context& context) {
    const catalog::Listing listing = context.catalog.list();
    if (arguments.has("json")) {
        print_json(games_as_json(listing.games));
    } else {
        print(games_as_table(listing.games));
    }
    for (const catalog::Problem& problem : listing.problems) {
        say("gamehost: " + problem.message);
    }
    if (listing.games.empty()) {
        say("There are no games. Copy one into any of the folders that were searched:");
        for (const catalog::Folder& folder : context.catalog.folders()) {
            say("  " + safe_line(to_text(folder.path)));
        }
    }
    return Exit::done;
}

}  // namespace

Command list_command() {
    return {.name = "list",
            .summary = "list the installed games",
            .description =
                "Lists the installed games by id. A library that cannot be played is reported on "
                "standard error, with the cause and the remedy.",
            .flags = {{"json", "", "print a JSON array, with each game's options"}},
            .examples = {{"list", "Shows each game's id, title and summary."},
                         {"list --plugin-dir build", "Includes the games in ./build."}},
            .data_folder = DataFolderUse::optional,
            .run = run_list};
}

}  // namespace host::cli
