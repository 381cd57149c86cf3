#include "session/saves.hpp"

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "ui/save_table.hpp"

#include <nlohmann/json.hpp>

namespace host::cli {
namespace {

nlohmann::ordered_json number_or_null(std::optional<std::int64_t> number) {
    return number ? nlohmann::ordered_json(*number) : nlohmann::ordered_json();
}

nlohmann::ordered_json saves_as_json(const std::vector<session::SaveSummary>& saves) {
    auto array = nlohmann::ordered_json::array();
    for (const session::SaveSummary& save : saves) {
        array.push_back({{"run", save.run},
                         {"game", save.game},
                         {"player", save.player},
                         {"started_at", save.started_at},
                         {"commands", save.commands},
                         {"score", number_or_null(save.score)},
                         {"problem", save.problem},
                         {"contest", save.contest},
                         {"level", number_or_null(save.level)}});
    }
    return array;
}

std::vector<session::SaveSummary> summarise_saves(Context& context) {
    const std::vector<recording::SaveFile> files = recording::list_saves(context.data.saves());
    Progress progress{"Reading saves", files.size()};
    std::vector<session::SaveSummary> saves;
    for (const recording::SaveFile& file : files) {
        progress.update(saves.size());
        saves.push_back(session::summarise_save(context, file));
    }
    return saves;
}

Exit run_saves(const Arguments& arguments, Context& context) {
    const std::vector<session::SaveSummary> saves = summarise_saves(context);
    if (arguments.has("json")) {
        print_json(saves_as_json(saves));
    } else {
        print(saves.empty() ? "There are no saves.\n" : ui::save_table(saves));
    }
    return Exit::done;
}

Exit run_saves_remove(const Arguments& arguments, Context& context) {
    const recording::SaveFile save = session::find_save(context, arguments.operands[0]);
    session::discard_save(save);
    say(fmt::format("Removed the run {} of {}.", save.run, save.game));
    return Exit::done;
}

}  // namespace

Command saves_command() {
    return {
        .name = "saves",
        .summary = "list your unfinished runs",
        .description =
            "Lists your saves, latest first, and says why any of them cannot be resumed. A save "
            "is kept until its game is over and its score is stored, or until you remove it.",
        .flags = {{"json", "", "print a JSON array"}},
        .examples = {{"saves", "Shows each run's id, game and score so far."}},
        .run = run_saves};
}

Command saves_remove_command() {
    return {.name = "saves remove",
            .summary = "give up an unfinished run",
            .description =
                "Removes the save of RUN, which is an id from \"gamehost saves\" or the start of "
                "one. This cannot be undone.",
            .operands = {{"RUN"}},
            .examples = {{"saves remove 5f0c6b1e", "Removes one save."}},
            .run = run_saves_remove};
}

}  // namespace host::cli
