#include "testing/marking/libraries.hpp"

#include "testing/marking/cases.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace host::testing {
namespace {

FoundLibraries search_folder(const Path& folder) {
    FoundLibraries found;
    std::set<Path> folders_with_library;
    std::set<std::pair<int, Path>> others_by_depth;
    std::error_code error;
    Path latest = folder;
    for (std::filesystem::recursive_directory_iterator entry{folder, error};
         !error && entry != end(entry); entry.increment(error)) {
        latest = entry->path();
        std::error_code unknown;
        const bool is_folder = entry->is_directory(unknown) && !entry->is_symlink(unknown);
        if (to_text(latest.filename()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!is_folder && catalog::has_library_suffix(latest)) {
            found.libraries.push_back({to_text(latest), latest});
            for (Path above = latest.parent_path(); folders_with_library.insert(above).second;) {
                above = above.parent_path();
            }
        } else {
            others_by_depth.emplace(entry.depth(), latest);
        }
    }
    if (error) {
        throw Error{"{} cannot be searched for libraries: {}.", to_text(latest), error.message()};
    }
    std::ranges::sort(found.libraries, is_earlier_name, &NamedLibrary::name);
    for (const auto& [depth, path] : others_by_depth) {
        if (!folders_with_library.contains(path) &&
            folders_with_library.contains(path.parent_path())) {
            found.passed_over.push_back(path);
        }
    }
    return found;
}

bool is_installed(const std::string& id, catalog::Catalog& catalog) {
    return std::ranges::any_of(catalog.games(), [&](const catalog::Game& game) {
        return game.about.id == gamehost::lowercase(id);
    });
}

NamedLibrary find_by_id(const std::string& id, catalog::Catalog& catalog) {
    try {
        return {id, catalog.load(id).library};
    } catch (const runner::Fault& fault) {
        // The library that is named for the id does not load. Marking it will find that again.
        return {id, to_path(fault.name)};
    }
}

}  // namespace

FoundLibraries find_libraries(const std::vector<std::string>& games, catalog::Catalog& catalog) {
    FoundLibraries all;
    for (const std::string& game : games) {
        const Path path = to_path(game);
        std::error_code unknown;
        const bool is_folder = is_directory(path, unknown);
        const bool could_be_id = !path.has_parent_path() && !catalog::has_library_suffix(path);
        FoundLibraries found = is_folder ? search_folder(path) : FoundLibraries{};
        if (!found.libraries.empty()) {
            std::ranges::move(found.libraries, std::back_inserter(all.libraries));
            std::ranges::move(found.passed_over, std::back_inserter(all.passed_over));
        } else if (could_be_id && (!is_folder || is_installed(game, catalog))) {
            all.libraries.push_back(find_by_id(game, catalog));
        } else if (is_folder) {
            throw UsageError{"The folder {} has no file that ends in .so or .dll.", game};
        } else if (exists(symlink_status(path, unknown))) {
            all.libraries.push_back({game, path});
        } else {
            throw UsageError{"There is no file or folder {}.", game};
        }
    }
    return all;
}

}  // namespace host::testing
