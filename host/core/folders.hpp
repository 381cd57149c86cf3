// Where things are: the user's data, and the parts that were installed with the host.
#pragma once

#include "platform/path.hpp"

#include <optional>
#include <string_view>

namespace host {

/// The layout of the data folder. Nothing here changes the disk.
struct DataFolder {
    Path root;
    /// The server keeps its saves apart, where the command line does not take them up.
    bool is_for_server = false;

    /// `given` (--data-dir), else GAMEHOST_DATA_DIR, else the system's place for a user's data.
    /// If there is none, it throws or, unless `is_needed`, gives a folder that can never exist.
    static DataFolder locate(const std::optional<Path>& given, bool is_needed);

    [[nodiscard]] DataFolder for_server() const { return {root, true}; }

    /// A folder that cannot be examined is not missing.
    [[nodiscard]] bool is_missing() const;

    [[nodiscard]] Path database() const { return root / "scores.db"; }
    [[nodiscard]] Path scores_file(std::string_view game) const {
        return root / "scores" / game / "scores.txt";
    }
    [[nodiscard]] Path plugins() const { return root / "plugins"; }

    // Each user of a shared data folder has their own of these: see make_private_folder().
    [[nodiscard]] Path saves() const;
    [[nodiscard]] Path logs() const;
    [[nodiscard]] Path cache() const;
};

/// Removes the half-written files that a killed host may have left in the data folder.
void clear_drafts(const DataFolder& data);

/// The layout of an installation, which a build tree shares. It may be moved as a whole.
struct Installation {
    Path root;

    /// The one that the running program, which is in its bin folder, belongs to.
    static Installation locate();

    [[nodiscard]] Path runner() const;
    [[nodiscard]] Path server() const { return root / "lib" / "gamehost" / "gamehost-server"; }
    [[nodiscard]] Path window_module() const;
    [[nodiscard]] Path games() const { return root / "lib" / "gamehost" / "games"; }
    [[nodiscard]] Path shared_files() const { return root / "share" / "gamehost"; }
};

}  // namespace host
