#include "recording/saves.hpp"

#include "core/limits.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <system_error>
#include <utility>

namespace host::recording {
namespace {

constexpr std::string_view save_suffix = ".jsonl";

Path path_of_save(const Path& folder, const std::string& game, const std::string& run) {
    return folder / fmt::format("{}.{}{}", game, run, save_suffix);
}

bool has_ended(const Path& save) {
    try {
        return ends_with_end_event({save, platform::File::Mode::read});
    } catch (const std::system_error&) {
        return false;  // Whoever claims it will hear why it cannot be read.
    }
}

}  // namespace

std::vector<SaveFile> list_saves(const Path& folder) {
    std::multimap<std::int64_t, SaveFile, std::greater<>> by_time;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator{folder, no_folder}) {
        const std::string name = to_text(entry.path().filename());
        const auto stamp = platform::stamp_of(entry.path());
        // An empty file has only just been created, and its owner is about to lock it.
        if (name.ends_with(save_suffix) && stamp && stamp->size > 0) {
            const std::string stem = to_text(entry.path().stem());
            const std::size_t dot = stem.find('.');
            by_time.emplace(stamp->modified_ns,
                            SaveFile{entry.path(), stem.substr(0, dot), stem.substr(dot + 1),
                                     has_ended(entry.path())});
        }
    }
    std::vector<SaveFile> saves;
    saves.reserve(by_time.size());
    for (auto& [time, save] : by_time) {
        saves.push_back(std::move(save));
    }
    return saves;
}

std::optional<SaveFile> save_of(const Path& folder, const std::string& game,
                                const std::string& run) {
    const Path path = path_of_save(folder, game, run);
    if (!platform::stamp_of(path)) {
        return std::nullopt;
    }
    return SaveFile{path, game, run, has_ended(path)};
}

RecordingFile create_save(const Path& folder, const Recording& recording) {
    platform::make_private_folder(folder);
    const Path path = path_of_save(folder, recording.header.game, recording.header.run_id);
    platform::File file{path, platform::File::Mode::create_new};
    try {
        if (!file.lock()) {
            throw std::system_error{std::make_error_code(std::errc::device_or_resource_busy),
                                    "cannot lock " + to_text(path)};
        }
        return {std::move(file), recording, Purpose::save};
    } catch (const std::system_error&) {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
        throw;
    }
}

std::optional<platform::File> lock_save(const Path& path) {
    std::optional<platform::File> file;
    try {
        file.emplace(path, platform::File::Mode::update);
    } catch (const std::system_error&) {
        if (platform::stamp_of(path)) {
            throw;
        }
    }
    if (!file || !file->lock() || !file->is_still_at_path()) {
        return std::nullopt;
    }
    return file;
}

Recording read_save(const platform::File& save) {
    // One byte past the limit is enough to have it refused.
    return parse_recording(save.read(0, std::min(save.size(), limits::recording_bytes + 1)));
}

void remove_save(const Path& path) {
    if (std::error_code error; !std::filesystem::remove(path, error) && error) {
        throw std::system_error{error, "cannot remove " + to_text(path)};
    }
}

}  // namespace host::recording
