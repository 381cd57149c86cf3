#include "core/timestamp.hpp"

#include <fmt/chrono.h>
#include <gamehost/words.hpp>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace host {
namespace {

// gmtime() would first read the local time zone's file, at the start of every run.
std::string to_timestamp(std::time_t time) {
    const std::chrono::sys_seconds moment{std::chrono::seconds{time}};
    const auto day = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::year_month_day date{day};
    const std::chrono::hh_mm_ss clock{moment - day};
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

/// The seconds since 1970 of what parse_timestamp() takes, in the years that every system can
/// count.
std::optional<std::time_t> seconds_of(std::string_view text) {
    const std::string time = parse_timestamp(text).value_or("");
    if (time < "1970" || time > "3000") {
        return std::nullopt;
    }
    const auto number = [&](std::size_t at) { return std::stoi(time.substr(at)); };
    const std::chrono::sys_days day{std::chrono::year{number(0)} / number(5) / number(8)};
    return ((std::time_t{day.time_since_epoch().count()} * 24 + number(11)) * 60 + number(14)) *
               60 +
           number(17);
}

std::string describe_clock(const std::tm& time) {
    return time.tm_sec == 0 ? fmt::format("{:%Y-%m-%d %H:%M}", time)
                            : fmt::format("{:%Y-%m-%d %H:%M:%S}", time);
}

}  // namespace

PreciseTime precise_time_now() {
    const std::int64_t count = std::chrono::duration_cast<std::chrono::milliseconds>(
                                   std::chrono::system_clock::now().time_since_epoch())
                                   .count();
    return {to_timestamp(count / 1000), count % 1000};
}

std::string timestamp_now() {
    return precise_time_now().timestamp;
}

bool is_timestamp(std::string_view text) {
    constexpr std::string_view shape = "0000-00-00T00:00:00Z";
    return std::ranges::equal(text, shape, [](char given, char wanted) {
        return wanted == '0' ? given >= '0' && given <= '9' : given == wanted;
    });
}

std::optional<std::string> parse_timestamp(std::string_view text) {
    constexpr std::string_view midnight = "0000-00-00T00:00:00Z";
    std::string full{text.substr(0, text.size() - (text.ends_with('Z') ? 1 : 0))};
    if (full.size() != 10 && full.size() != 16 && full.size() != 19) {
        return std::nullopt;
    }
    full += midnight.substr(full.size());
    std::ranges::replace(full, ' ', 'T');
    std::ranges::replace(full, '/', '-');
    const auto two_digits = [&](std::size_t at) {
        return static_cast<unsigned>(std::stoi(full.substr(at, 2)));
    };
    const bool is_real = is_timestamp(full) &&
                         (std::chrono::year{std::stoi(full)} / std::chrono::month{two_digits(5)} /
                          std::chrono::day{two_digits(8)})
                             .ok() &&
                         two_digits(11) < 24 && two_digits(14) < 60 && two_digits(17) <= 60;
    return is_real ? std::optional{full} : std::nullopt;
}

std::optional<std::string> parse_time(std::string_view text, DateMeans date) {
    constexpr std::size_t date_size = 10;
    text = gamehost::trim(text);
    const std::size_t zone_start = std::min(text.find_first_of("+-ZU", date_size), text.size());
    const std::string_view zone = text.substr(zone_start);
    const std::string_view clock = gamehost::trim(text.substr(0, zone_start));
    const bool is_offset = zone.starts_with('+') || zone.starts_with('-');
    const std::optional<std::time_t> time = seconds_of(clock);
    const std::optional<std::time_t> offset =
        is_offset ? seconds_of(fmt::format("1970-01-01T{}", zone.substr(1))) : 0;
    if (!time || !offset || !(is_offset || zone.empty() || zone == "Z" || zone == "UTC")) {
        return std::nullopt;
    }
    const std::time_t rest = clock.size() == date_size && date == DateMeans::its_end ? 86'399 : 0;
    return to_timestamp(
        std::max<std::time_t>(0, *time + rest + (zone.starts_with('-') ? *offset : -*offset)));
}

std::string describe_time(std::string_view timestamp) {
    const std::optional<std::time_t> time = seconds_of(timestamp);
    return time ? describe_clock(fmt::gmtime(*time)) + " UTC" : std::string{timestamp};
}

std::string describe_local_time(std::string_view timestamp) {
    const std::optional<std::time_t> time = seconds_of(timestamp);
    const std::tm* const local = time ? std::localtime(&*time) : nullptr;  // NOLINT(*-mt-unsafe)
    const std::string text = local != nullptr ? describe_clock(*local) : "";
    return text + " UTC" == describe_time(timestamp) ? "" : text;
}

}  // namespace host
