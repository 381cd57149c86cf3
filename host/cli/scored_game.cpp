#include "cli/scored_game.hpp"

#include "cli/output.hpp"
#include "cli/play/result_lines.hpp"
#include "core/error.hpp"
#include "core/nearest.hpp"
#include "core/unicode.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::cli {

scores::Store open_complete_store(Context& context) {
    std::ranges::for_each(store_waiting_scores_and_tell(context), say);
    return scores::Store{context.data};
}

About find_scored_game(const std::string& typed, const scores::Store& store, Context& context) {
    std::vector<std::string> ids;
    for (const About& game : store.games()) {
        if (game.id == gamehost::lowercase(typed)) {
            return game;
        }
        ids.push_back(game.id);
    }
    try {
        return context.catalog.find(typed).about;
    } catch (const UsageError&) {
        if (!nearest(typed, ids)) {
            throw;
        }
    }
    for (const catalog::Game& game : context.catalog.games()) {
        ids.push_back(game.about.id);
    }
    throw UsageError{"There is no game {}.{}", in_quotes(typed), did_you_mean(typed, ids)};
}

}  // namespace host::cli
