#include "web/runs/claim_checks.hpp"

#include "core/unicode.hpp"
#include "web/limits.hpp"
#include "web/runs/parting.hpp"

#include <condition_variable>

namespace host::web {

ClaimChecks::ClaimChecks(DataFolder data)
    : data_{std::move(data)}, thread_{[this](const std::stop_token& stop) {
          keep_checking(stop);
      }} {}

void ClaimChecks::add(const std::shared_ptr<Socket>& page, scores::Claim claim) {
    const std::lock_guard lock{mutex_};
    pages_.push_back({page, std::move(claim)});
}

std::vector<ClaimChecks::NamedPage> ClaimChecks::connected_pages() {
    const std::lock_guard lock{mutex_};
    std::erase_if(pages_, [](const NamedPage& page) { return page.socket.expired(); });
    return pages_;
}

void ClaimChecks::check() {
    const std::vector<NamedPage> pages = connected_pages();
    if (pages.empty()) {
        return;
    }
    std::set<scores::Claim> claims;
    for (const NamedPage& page : pages) {
        claims.insert(page.claim);
    }
    const std::set<scores::Claim> lapsed = scores::lapsed_claims(data_, std::move(claims));
    for (const auto& [socket, claim] : pages) {
        if (const auto page = lapsed.contains(claim) ? socket.lock() : nullptr) {
            part_with_page(*page, {Parting::Reason::refused,
                                   fmt::format("The name {} is no longer this browser's. Choose a "
                                               "name to play under.",
                                               in_quotes(claim.name))});
        }
    }
}

void ClaimChecks::keep_checking(const std::stop_token& stop) {
    std::condition_variable_any stopped;
    const auto pause = [&] {
        std::unique_lock lock{mutex_};
        return !stopped.wait_for(lock, stop, limits::time_between_claim_checks,
                                 [&] { return stop.stop_requested(); });
    };
    while (pause()) {
        try {
            check();
        } catch (const std::exception&) {
            // The pages stay while the database cannot be read, and each request logs why that is.
        }
    }
}

}  // namespace host::web
