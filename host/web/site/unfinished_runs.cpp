#include "web/site/unfinished_runs.hpp"

namespace host::web {

std::optional<recording::SaveFile> unfinished_save(const DataFolder& data,
                                                   const scores::SeatedRun& run) {
    const auto save = recording::save_of(data.saves(), run.game, run.run_id);
    return save && !save->has_ended ? save : std::nullopt;
}

std::vector<scores::SeatedRun> unfinished_runs(const DataFolder& data, const std::string& player) {
    std::vector<scores::SeatedRun> runs = scores::runs_of(data, player);
    std::erase_if(runs, [&](const scores::SeatedRun& run) { return !unfinished_save(data, run); });
    return runs;
}

}  // namespace host::web
