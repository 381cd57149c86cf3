#include "catalog/catalog.hpp"

#include "core/advice.hpp"
#include "core/nearest.hpp"
#include "core/unicode.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <chrono>
#include <map>
#include <system_error>
#include <utility>

namespace host::catalog {
namespace {

/// A file's name in lower case, without the version that ends a name such as libmaze.so.1.2.
Path plain_name(const Path& file) {
    Path name = to_path(gamehost::lowercase(to_text(file.filename())));
    while (name.has_extension() && gamehost::parse_number(to_text(name.extension()).substr(1))) {
        name = name.stem();
    }
    return name;
}

bool is_named_for(const Path& library, const std::string& id) {
    const std::string stem = to_text(plain_name(library).stem());
    return stem == id || stem == "lib" + id;
}

/// In order of name. Hidden files are left out: copying tools keep unfinished work in those.
std::vector<Path> libraries_in(const Path& folder, std::error_code& error) {
    std::vector<Path> libraries;
    for (std::filesystem::directory_iterator entry{folder, error}; !error && entry != end(entry);
         entry.increment(error)) {
        if (has_library_suffix(entry->path()) && entry->path().filename().native()[0] != '.') {
            libraries.push_back(entry->path());
        }
    }
    std::ranges::sort(libraries, {}, &Path::native);
    return libraries;
}

Problem problem_at(const Path& path, std::string_view rest) {
    return {path, safe_line(fmt::format("{} {}", to_text(path), rest))};
}

/// A file that merely lies in a plugin folder, unlike one that the user named, may be unwanted.
Problem problem_in_folder(const Path& file, const LoadResult& result) {
    if (result.problem && !result.problem->is_library) {
        return problem_at(
            file, result.problem->cause + ". Remove it, or put the game's library in its place.");
    }
    return {file, result.message + " If it is not wanted, remove it."};
}

/// Adds one folder's games, or a problem for each that repeats an id. A link to the library that
/// has the id, such as libmaze.so to libmaze.so.1, is no problem.
void claim_ids(std::vector<Game> games, std::map<std::string, Game>& winners,
               std::vector<Problem>& problems) {
    std::stable_partition(games.begin(), games.end(), [](const Game& game) {
        return is_named_for(game.library, game.about.id);
    });
    for (Game& game : games) {
        const auto [winner, is_first] = winners.try_emplace(game.about.id, game);
        std::error_code unreadable;
        if (!is_first && !equivalent(game.library, winner->second.library, unreadable)) {
            problems.push_back(problem_at(
                game.library,
                fmt::format("repeats the id {}, and {} is used instead. Remove one of them, or "
                            "play this one by its path.",
                            in_quotes(game.about.id), to_text(winner->second.library))));
        }
    }
}

}  // namespace

bool has_library_suffix(const Path& file) {
    const std::string suffix = to_text(plain_name(file).extension());
    return suffix == ".so" || suffix == ".dll" || suffix == ".dylib";
}

Catalog::Catalog(std::vector<Folder> folders, runner::Launch launch,
                 std::optional<Path> cache_folder)
    : folders_{std::move(folders)}, launch_{std::move(launch)}, loader_{std::move(cache_folder)} {}

Listing Catalog::list() {
    return list_with(launch_);
}

Listing Catalog::list_so_far() {
    // Most libraries load in a few milliseconds, and a list that fills up bit by bit flickers.
    return list_with(launch_, std::chrono::milliseconds{300});
}

std::vector<Game> Catalog::games() {
    return list_with(confined_launch()).games;
}

runner::Launch Catalog::confined_launch() const {
    runner::Launch confined = launch_;
    confined.sandboxed = true;
    return confined;
}

Listing Catalog::list_with(const runner::Launch& launch, std::optional<Clock::duration> patience) {
    Listing listing;
    std::vector<Path> libraries;
    std::vector<std::size_t> folder_ends;
    for (const Folder& folder : folders_) {
        std::error_code error;
        std::ranges::move(libraries_in(folder.path, error), std::back_inserter(libraries));
        folder_ends.push_back(libraries.size());
        const bool is_absent =
            error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
        if (error && (!is_absent || folder.origin == Folder::Origin::given)) {
            listing.problems.push_back(problem_at(
                folder.path, fmt::format("cannot be searched for games: {}. Check its path and "
                                         "its permissions.",
                                         error.message())));
        }
    }

    auto results = loader_.results_for(libraries, launch, patience);
    std::map<std::string, Game> winners;
    std::size_t index = 0;
    for (const std::size_t folder_end : folder_ends) {
        std::vector<Game> games;
        for (; index < folder_end; ++index) {
            std::optional<LoadResult>& result = results[index];
            if (!result) {
                ++listing.loading;
            } else if (result->about) {
                games.push_back({std::move(libraries[index]), std::move(*result->about)});
            } else {
                listing.problems.push_back(problem_in_folder(libraries[index], *result));
            }
        }
        claim_ids(std::move(games), winners, listing.problems);
    }
    for (auto& [id, game] : winners) {
        listing.games.push_back(std::move(game));
    }
    return listing;
}

Game Catalog::find(std::string_view id_or_path) {
    return search(id_or_path, std::nullopt).game;
}

Loaded Catalog::load(std::string_view id_or_path, const runner::Meanwhile& meanwhile) {
    auto [game, runner] = search(id_or_path, RunnerWanted{std::in_place, meanwhile});
    if (!runner) {
        runner.emplace(launch_, game.library, meanwhile);
    }
    if (runner->about().id != game.about.id) {
        throw PluginError{"{} had the id {}, and now has {}. Try again.",
                          safe_line(to_text(game.library)), game.about.id, runner->about().id};
    }
    return {std::move(game.library), std::move(*runner)};
}

Catalog::Match Catalog::search(std::string_view id_or_path, const RunnerWanted& wanted) {
    const Path path = to_path(id_or_path);
    if (!path.has_parent_path() && !has_library_suffix(path)) {
        return search_folders(id_or_path, wanted);
    }
    std::error_code error;
    if (symlink_status(path, error).type() == std::filesystem::file_type::not_found) {
        throw UsageError{"There is no file {}. Give a game's id, or the path of its library.",
                         safe_line(id_or_path)};
    }
    return open(std::filesystem::absolute(path), wanted);
}

Catalog::Match Catalog::search_folders(std::string_view given_id, const RunnerWanted& wanted) {
    const std::string id = gamehost::lowercase(given_id);
    std::vector<std::exception_ptr> namesake_errors;
    std::vector<std::string> other_ids;
    for (const Folder& folder : folders_) {
        std::error_code unreadable;
        std::vector<Path> others;
        for (Path& library : libraries_in(folder.path, unreadable)) {
            if (!is_named_for(library, id)) {
                others.push_back(std::move(library));
                continue;
            }
            try {
                Match match = open(library, wanted);
                if (match.game.about.id == id) {
                    return match;
                }
                other_ids.push_back(match.game.about.id);
            } catch (const PluginError&) {
                namesake_errors.push_back(std::current_exception());
            }
        }
        auto results = loader_.results_for(others, confined_launch());
        for (std::size_t index = 0; index < others.size(); ++index) {
            if (std::optional<About>& about = results[index].value().about) {
                if (about->id == id) {
                    return {{others[index], std::move(*about)}};
                }
                other_ids.push_back(about->id);
            }
        }
    }
    if (!namesake_errors.empty()) {
        std::rethrow_exception(namesake_errors.front());
    }
    throw UsageError{Advice{AdviceKind::list_games}, "There is no game {}.{}", in_quotes(given_id),
                     did_you_mean(id, other_ids)};
}

Catalog::Match Catalog::open(const Path& library, const RunnerWanted& wanted) {
    if (wanted) {
        runner::Runner runner{launch_, library, *wanted};
        return {{library, runner.about()}, std::move(runner)};
    }
    LoadResult result = loader_.results_for({library}, launch_).front().value();
    if (!result.about) {
        throw PluginError{"{}", result.message};
    }
    return {{library, std::move(*result.about)}};
}

}  // namespace host::catalog
