#include "cli/contest_flags.hpp"

#include "core/unicode.hpp"
#include "scores/contests/name.hpp"
#include "session/contests.hpp"

namespace host::cli {

std::string read_contest(const Arguments& arguments) {
    arguments.forbid_together("contest", "daily");
    if (const std::optional<std::string> name = arguments.text("contest")) {
        return session::contest_name(*name);
    }
    return arguments.has("daily") ? scores::daily_contest() : "";
}

std::optional<std::string> read_time(const Arguments& arguments, std::string_view flag,
                                     DateMeans date) {
    const std::optional<std::string> given = arguments.text(flag);
    std::optional<std::string> time = given ? parse_time(*given, date) : std::nullopt;
    if (given && !time) {
        throw UsageError{
            "--{} takes a date or a time, such as 2026-03-01, 2026-03-01T17:00 (in UTC) or "
            "2026-03-01T17:00-05:00, not {}.",
            flag, in_quotes(*given)};
    }
    return time;
}

}  // namespace host::cli
