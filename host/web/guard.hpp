// Which requests are answered at all.
#pragma once

#include "web/http/message.hpp"
#include "web/http/rate.hpp"
#include "web/settings.hpp"
#include "web/site/secrets.hpp"

#include <map>
#include <mutex>

namespace host::web {

/// Refuses a request that another site has made a browser send, directly or by pointing a name of
/// its own at this machine. Throws Refused.
void check_host_and_origin(const Request& request, const ServerSettings& settings);

/// The word without which nothing is served. Any thread may use it.
class CodeGuard {
public:
    CodeGuard(const ServerSettings& settings, const Signer& signer);

    enum class Verdict { admitted, right_code, no_code, wrong_code, too_many_guesses };

    /// A `right_code` is in the request's query, and the answer should set cookie().
    Verdict check(const Request& request);

    /// It is signed with the server's key, so it is no way to guess the code.
    [[nodiscard]] std::pair<std::string, std::string> cookie() const;

private:
    /// The caller holds the mutex. The rate allows as much as that of so many `guessers`.
    Rate& wrong_codes_of(const std::string& sender, int guessers);

    std::string code_;
    std::string signature_;
    bool may_have_proxy_;
    std::mutex mutex_;
    /// By the address that they came from, and by that and the client for which it forwarded them.
    std::map<std::string, Rate> wrong_codes_;
};

}  // namespace host::web
