// The games that are installed.
#pragma once

#include "catalog/loader.hpp"
#include "core/folders.hpp"
#include "core/model.hpp"
#include "platform/path.hpp"
#include "runner/runner.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::catalog {

/// A folder that is searched for games.
struct Folder {
    /// Why it is searched. It is a problem if a folder that the user gave does not exist.
    enum class Origin { installed, data_folder, environment, given };

    Path path{};
    Origin origin = Origin::installed;
};

/// The folders in the order that they are searched.
std::vector<Folder> search_path(const std::vector<Path>& given, const DataFolder& data,
                                const Installation& installation);

/// Whether a file is named like a library. Other systems' libraries count, so that whoever drops
/// one in is told what is wrong with it.
bool has_library_suffix(const Path& file);

struct Game {
    Path library{};
    About about{};

    bool operator==(const Game&) const = default;
};

/// A file that looks like a game but cannot be played, or a folder that cannot be read.
struct Problem {
    Path path{};
    /// Names the file, the cause and the remedy. Safe to print.
    std::string message{};

    bool operator==(const Problem&) const = default;
};

struct Listing {
    /// Sorted by id.
    std::vector<Game> games{};
    std::vector<Problem> problems{};
    /// How many libraries are in neither list, because they are still being loaded.
    std::size_t loading = 0;

    bool operator==(const Listing&) const = default;
};

/// A game with the runner that has loaded it.
struct Loaded {
    Path library;
    runner::Runner runner;
};

/// Of libraries with one id, the earliest folder's wins. Within a folder, the one that is named
/// for the id wins, and then the first by name.
class Catalog {
public:
    /// Descriptors and time-outs are remembered in `cache_folder`, where that can be written.
    Catalog(std::vector<Folder> folders, runner::Launch launch, std::optional<Path> cache_folder);

    [[nodiscard]] const std::vector<Folder>& folders() const { return folders_; }
    [[nodiscard]] const runner::Launch& launch() const { return launch_; }

    /// Every game and every problem. While no file in the folders changes, asking the same Catalog
    /// again starts no process.
    Listing list();

    /// The same, but without the libraries that are slow to load. They go on loading in the
    /// background, and a later call has them.
    Listing list_so_far();

    /// The games alone, for a command that is not about them. They are loaded confined.
    std::vector<Game> games();

    /// The game with an id, in any letter case, or in the library at a path. Throws UsageError,
    /// with the nearest id, if there is none; PluginError if the library that was meant does not
    /// load.
    Game find(std::string_view id_or_path);

    /// The same, ready to play. `meanwhile` is done as each library that may be the one is loaded.
    Loaded load(std::string_view id_or_path, const runner::Meanwhile& meanwhile = {});

private:
    struct Match {
        Game game;
        /// The one that loaded it, if the search needed one.
        std::optional<runner::Runner> runner{};
    };

    /// Empty if the search is only for the descriptor.
    using RunnerWanted = std::optional<runner::Meanwhile>;

    /// The sandbox is lifted only for the games that were asked for, and never for those that a
    /// search passes on its way.
    [[nodiscard]] runner::Launch confined_launch() const;

    Listing list_with(const runner::Launch& launch, std::optional<Clock::duration> patience = {});
    Match search(std::string_view id_or_path, const RunnerWanted& wanted);
    Match search_folders(std::string_view given_id, const RunnerWanted& wanted);
    Match open(const Path& library, const RunnerWanted& wanted);

    std::vector<Folder> folders_;
    runner::Launch launch_;
    Loader loader_;
};

}  // namespace host::catalog
