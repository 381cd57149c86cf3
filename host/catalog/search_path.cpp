#include "catalog/catalog.hpp"
#include "core/words.hpp"
#include "platform/environment.hpp"

#include <algorithm>
#include <system_error>

namespace host::catalog {

std::vector<Folder> search_path(const std::vector<Path>& given, const DataFolder& data,
                                const Installation& installation) {
    std::vector<Folder> folders;
    // An empty entry does not stand for the working directory, as it would in PATH.
    const auto add = [&](const Path& path, Folder::Origin origin) {
        const bool is_repeated = std::ranges::any_of(folders, [&](const Folder& earlier) {
            std::error_code missing;
            return std::filesystem::equivalent(earlier.path, path, missing);
        });
        if (!path.empty() && !is_repeated) {
            folders.push_back({std::filesystem::absolute(path), origin});
        }
    };
    for (const Path& path : given) {
        add(path, Folder::Origin::given);
    }
    const std::string list = platform::variable("GAMEHOST_PLUGIN_PATH").value_or("");
    for (const std::string& folder : split(list, platform::path_list_separator())) {
        add(to_path(folder), Folder::Origin::environment);
    }
    add(data.plugins(), Folder::Origin::data_folder);
    add(installation.games(), Folder::Origin::installed);
    return folders;
}

}  // namespace host::catalog
