// What every request and every run of a server shares. All that is in this folder may be called
// from many threads at once.
#pragma once

#include "session/session.hpp"
#include "web/settings.hpp"
#include "web/site/pictures.hpp"
#include "web/site/recent_recordings.hpp"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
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

    /// It does not wait for a library that is slow to load.
    bool has_game(const std::string& id) { return list()->find(id) != nullptr; }

    /// Finds a game by its id alone, and never by a path. Throws Refused.
    About game(const std::string& id) { return find(id).about; }

    /// The same, ready to play. Unlike a session's catalog, it waits for no other library. Its
    /// runner throws runner::Cancelled once `deadline` has passed. Throws runner::Fault too.
    catalog::Loaded load(const std::string& id, Deadline deadline = {});

    /// A frame to draw a game's picture from, as JSON. Throws Refused.
    std::string picture(const std::string& id) { return pictures_.of(find(id), launch_); }

    RecentRecordings& recordings() { return recordings_; }

    /// `message`, unless it has a path in it. That one goes to the log, and general advice takes
    /// the place of the sentence that has the path, and of those after it.
    [[nodiscard]] std::string without_paths(const std::string& message) const;

private:
    struct Listed {
        catalog::Listing listing{};
        Clock::time_point begun_at{};
        /// For how long some library or other has been loading.
        Clock::duration loading_for{};

        [[nodiscard]] const catalog::Game* find(const std::string& id) const;
    };

    /// One that was begun after this call was. So all who wait for their turn share the next.
    std::shared_ptr<const Listed> list();
    /// Lists again until no library is loading, or the listing is enough without them.
    std::shared_ptr<const Listed> await_listing(
        const std::function<bool(const Listed&)>& is_enough);
    catalog::Game find(const std::string& id);

    ServerSettings settings_;
    runner::Launch launch_;
    Pictures pictures_;
    RecentRecordings recordings_;

    /// Guards the members below it.
    std::mutex mutex_;
    catalog::Catalog catalog_;
    std::shared_ptr<const Listed> latest_;
    std::optional<Clock::time_point> loading_since_;
};

}  // namespace host::web
