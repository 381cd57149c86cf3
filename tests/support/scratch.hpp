// A folder for one test, and the built host to run in it.
#pragma once

#include "core/folders.hpp"
#include "platform/path.hpp"
#include "support/process.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace test {

using host::Path;

Path source_folder();

/// The build tree, which is laid out as an installation.
host::Installation built();

/// The built `gamehost`.
Path host_program();

/// The ids of the games in plugins/.
std::vector<std::string> bundled_games();

std::string read_text(const Path& file);

/// Creates the file's folder too.
void write_text(const Path& file, std::string_view content);

/// The lines of `text`, without their endings.
std::vector<std::string> lines_of(std::string_view text);

/// `text` with each `from` changed to `to`. Throws if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A library's bytes, with `text` and a terminating zero where `mark` begins.
std::string patched(std::string bytes, std::string_view mark, std::string_view text);

/// The /proc folders of the living processes whose command lines hold `text`.
std::vector<Path> processes_naming(std::string_view text);

/// A new, empty folder, which is removed with this object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(Scratch&&) = delete;
    ~Scratch();

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Path operator/(std::string_view name) const {
        return path_ / host::to_path(name);
    }
    [[nodiscard]] host::DataFolder data() const { return {path_ / "data"}; }

    /// `gamehost ARGUMENTS`, to be run in this folder with data() as its data folder, by a player
    /// whose login name is "tester" and who has it on PATH.
    [[nodiscard]] Command command(std::vector<std::string> arguments) const;

    /// Runs that command to its end.
    Finished gamehost(std::vector<std::string> arguments, std::string_view input = {}) const;

    /// Copies the host, the runner and `games` here, for users who cannot reach the build tree, and
    /// lets everyone read this folder. Returns the copy of the host.
    Path install(const std::vector<std::string>& games = {}) const;

    /// The file in data()'s log folder whose name begins with `start`, or else an empty path.
    [[nodiscard]] Path log_file(std::string_view start) const;

    /// What the sqlite3 program prints for a query on data()'s database.
    std::string sql(const std::string& query) const;

private:
    Path path_;
};

}  // namespace test
