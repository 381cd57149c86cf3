// What every request and every run of a server shares. All that is in this folder may be called
// from many threads at once.
#pragma once

#include "session/session.hpp"
#include "web/settings.hpp"

#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace host::web {

class Site {
public:
    /// Whatever `settings.data` says, the site's saves are apart from the command line's.
    explicit Site(ServerSettings settings);

    [[nodiscard]] const ServerSettings& settings() const { return settings_; }
    [[nodiscard]] const DataFolder& data() const { return settings_.data; }

    /// A Catalog is for one thread, so each run and each request opens a session of its own.
    [[nodiscard]] session::Session open_session() const;

    /// Sorted by id. It sees a game that was dropped in, and does not wait for one that hangs.
    std::vector<catalog::Game> games();

    /// Finds a game by its id alone, and never by a path. Throws Refused.
    About game(const std::string& id);

    /// `message`, unless it names a file of the server's. That one goes to the log, and a general
    /// sentence takes its place.
    [[nodiscard]] std::string without_paths(const std::string& message) const;

private:
    ServerSettings settings_;
    std::mutex listing_mutex_;
};

}  // namespace host::web
