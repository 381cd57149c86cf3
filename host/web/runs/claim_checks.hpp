// Closes the pages whose names have been freed, renamed or removed since they connected.
#pragma once

#include "scores/claims.hpp"
#include "web/http/socket.hpp"

#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace host::web {

/// Another process makes those changes, and no move may wait for the database. So a thread of its
/// own looks for them.
class ClaimChecks {
public:
    explicit ClaimChecks(DataFolder data);

    /// Has `page` closed once `claim` no longer stands. It does not block.
    void add(const std::shared_ptr<Socket>& page, scores::Claim claim);

    /// No page is touched once this has returned.
    void stop() { thread_ = {}; }

private:
    struct NamedPage {
        std::weak_ptr<Socket> socket;
        scores::Claim claim;
    };

    std::vector<NamedPage> connected_pages();
    void check();
    void keep_checking(const std::stop_token& stop);

    DataFolder data_;
    std::mutex mutex_;
    std::vector<NamedPage> pages_;
    std::jthread thread_;
};

}  // namespace host::web
