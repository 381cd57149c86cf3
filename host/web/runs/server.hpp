// All that a server's routes share.
#pragma once

#include "web/runs/claim_checks.hpp"
#include "web/runs/run_threads.hpp"
#include "web/runs/waiting_scores.hpp"
#include "web/site/secrets.hpp"
#include "web/site/site.hpp"

namespace host::web {

struct Server {
    explicit Server(ServerSettings settings) : site{std::move(settings)} {}

    /// The key in the link that gives a run's second seat away.
    [[nodiscard]] std::string invite_to(const std::string& run_id) const {
        constexpr std::size_t digits = 32;
        return signer.sign("seat " + run_id).substr(0, digits);
    }

    Site site;
    Signer signer{site.data().saves()};
    WaitingScores waiting_scores{site};
    ClaimChecks claim_checks{site.data()};
    RunThreads runs;
};

}  // namespace host::web
