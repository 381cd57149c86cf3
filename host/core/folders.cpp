#include "core/folders.hpp"

#include "core/advice.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"

namespace host {

DataFolder DataFolder::locate(const std::optional<Path>& given, bool is_needed) {
    if (given) {
        return {std::filesystem::absolute(*given)};
    }
    if (const auto folder = platform::variable("GAMEHOST_DATA_DIR")) {
        return {std::filesystem::absolute(to_path(*folder))};
    }
    if (const auto home = platform::user_data_home()) {
        return {std::filesystem::absolute(*home / "gamehost")};
    }
    if (!is_needed) {
        // Nothing can be found or made below a file, so the host does without its cache and logs.
        return {platform::program_path() / "no data folder"};
    }
    throw Error{{AdviceKind::name_data_folder}, "There is no home folder to keep scores in."};
}

bool DataFolder::is_missing() const {
    std::error_code unknown;
    return !std::filesystem::exists(root, unknown) && !unknown;
}

Path DataFolder::saves() const {
    return root / (is_for_server ? "server" : "saves") / to_path(platform::user_key());
}

Path DataFolder::logs() const {
    return root / "logs" / to_path(platform::user_key());
}

Path DataFolder::cache() const {
    return root / "cache" / to_path(platform::user_key());
}

void clear_drafts(const DataFolder& data) {
    platform::clear_drafts(data.cache());
    platform::clear_drafts(data.logs());
    std::error_code no_folder;
    for (const Path& game : std::filesystem::directory_iterator{data.root / "scores", no_folder}) {
        platform::clear_drafts(game);
    }
}

Installation Installation::locate() {
    return {platform::program_path().parent_path().parent_path()};
}

Path Installation::runner() const {
    return (root / "lib" / "gamehost" / "gamehost-runner").concat(platform::program_suffix());
}

Path Installation::window_module() const {
    return (root / "lib" / "gamehost" / "gamehost-window").concat(platform::library_suffix());
}

}  // namespace host
