#include "web/site/site.hpp"

#include "core/identifier.hpp"
#include "core/unicode.hpp"
#include "platform/environment.hpp"
#include "runner/search_slots.hpp"
#include "web/http/message.hpp"
#include "web/site/log.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <cctype>
#include <thread>
#include <utility>

namespace host::web {
namespace {

/// A library that has been loading for longer than this is left out of the list until it is done.
constexpr std::chrono::seconds patience_with_loads{2};
constexpr std::chrono::milliseconds time_between_listings{20};

ServerSettings with_saves_apart(ServerSettings settings) {
    settings.data = settings.data.for_server();
    return settings;
}

runner::Launch launch_for(const ServerSettings& settings) {
    // Hints leave a slot free, so they leave a processor to the moves, however many players ask.
    const unsigned slots = std::max(platform::processor_count(), 2U);
    return {.program = settings.installation.runner(),
            .log_folder = settings.data.logs(),
            .search_slots = std::make_shared<runner::SearchSlots>(slots)};
}

/// Where a slash first begins a word of `text`. The one in "1/2" does not, nor does one by itself,
/// nor the two in "https://".
std::size_t find_absolute_path(std::string_view text) {
    for (std::size_t index = 0; index + 1 < text.size(); ++index) {
        if (text.substr(index).starts_with("://")) {
            index += 2;
            continue;
        }
        const bool begins_word =
            index == 0 || std::isalnum(static_cast<unsigned char>(text[index - 1])) == 0;
        if (begins_word && text[index] == '/' && text[index + 1] != ' ') {
            return index;
        }
    }
    return std::string_view::npos;
}

}  // namespace

Site::Site(ServerSettings settings)
    : settings_{with_saves_apart(std::move(settings))},
      launch_{launch_for(settings_)},
      catalog_{open_session().catalog},
      latest_{std::make_shared<const Listed>()} {}

session::Session Site::open_session() const {
    return {data(),
            {catalog::search_path(settings_.plugin_folders, data(), settings_.installation),
             launch_, data().cache()}};
}

std::vector<catalog::Game> Site::games() {
    const auto is_late = [](const Listed& listed) {
        return listed.loading_for >= patience_with_loads;
    };
    return await_listing(is_late)->listing.games;
}

catalog::Loaded Site::load(const std::string& id, Deadline deadline) {
    catalog::Game game = find(id);
    runner::Launch launch = launch_;
    launch.deadline = deadline;
    runner::Runner runner{launch, game.library};
    if (runner.about().id != game.about.id) {
        throw Refused{Status::unavailable, "{} is being replaced. Try again.", game.about.title};
    }
    return {std::move(game.library), std::move(runner)};
}

std::string Site::without_paths(const std::string& message) const {
    const std::size_t path =
        std::min(find_absolute_path(message), message.find(to_text(data().root)));
    if (path == std::string::npos) {
        return message;
    }
    log_line(message);
    const std::size_t full_stop = message.rfind(". ", path);
    return fmt::format("{}. Try again, or ask whoever runs the server to look at its log.",
                       full_stop == std::string::npos ? "Something went wrong on the server"
                                                      : message.substr(0, full_stop));
}

std::shared_ptr<const Site::Listed> Site::list() {
    const Clock::time_point asked_at = Clock::now();
    const std::scoped_lock lock{mutex_};
    if (latest_->begun_at > asked_at) {
        return latest_;
    }
    const Clock::time_point begun_at = Clock::now();
    catalog::Listing listing = catalog_.list_so_far();
    const std::vector<catalog::Problem>& logged = latest_->listing.problems;
    for (const catalog::Problem& problem : listing.problems) {
        if (std::ranges::find(logged, problem) == logged.end()) {
            log_line(problem.message);
        }
    }

    const Clock::time_point now = Clock::now();
    loading_since_ =
        listing.loading > 0 ? std::optional{loading_since_.value_or(now)} : std::nullopt;
    latest_ = std::make_shared<const Listed>(
        Listed{std::move(listing), begun_at, now - loading_since_.value_or(now)});
    return latest_;
}

std::shared_ptr<const Site::Listed> Site::await_listing(
    const std::function<bool(const Listed&)>& is_enough) {
    for (;; std::this_thread::sleep_for(time_between_listings)) {
        if (auto listed = list(); listed->listing.loading == 0 || is_enough(*listed)) {
            return listed;
        }
    }
}

catalog::Game Site::find(const std::string& id) {
    const std::string wanted = gamehost::lowercase(id);
    // It may be among the libraries that are still loading, each of which has a limit on its time.
    const auto listed =
        await_listing([&](const Listed& so_far) { return so_far.find(wanted) != nullptr; });
    if (const catalog::Game* game = listed->find(wanted)) {
        return *game;
    }
    throw Refused{Status::not_found, "There is no game {}here. Choose one from the list.",
                  is_identifier(wanted) ? in_quotes(wanted) + " " : "of that name "};
}

const catalog::Game* Site::Listed::find(const std::string& id) const {
    const auto found = std::ranges::find_if(
        listing.games, [&](const catalog::Game& game) { return game.about.id == id; });
    return found == listing.games.end() ? nullptr : &*found;
}

}  // namespace host::web
