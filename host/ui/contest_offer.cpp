#include "ui/contest_offer.hpp"

#include "core/timestamp.hpp"
#include "core/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace host::ui {

std::string describe_offer(const GameList::Contest& contest, const Choice& choice,
                           const ChooserSource& source) {
    std::string until = "until " + describe_time(contest.deadline);
    if (!contest.max_attempts) {
        return until;
    }
    return fmt::format("{} of {} left, {}",
                       std::max<std::int64_t>(0, *contest.max_attempts - source.attempts(choice)),
                       counted(*contest.max_attempts, "attempt"), until);
}

}  // namespace host::ui
