#include "scores/contests/name.hpp"

#include "core/timestamp.hpp"

#include <fmt/format.h>

namespace host::scores {
namespace {

constexpr std::string_view contest_prefix = "contest ";

}  // namespace

std::uint64_t seed_from_name(std::string_view contest, std::string_view game) {
    // This is FNV-1a, and then SplitMix64's last step, so that like names get unlike seeds.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : fmt::format("{}/{}", contest, game)) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    hash = (hash ^ (hash >> 30U)) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ (hash >> 27U)) * 0x94d049bb133111eb;
    return hash ^ (hash >> 31U);
}

std::string daily_contest() {
    const std::string now = timestamp_now();
    return now.substr(0, now.find('T'));
}

bool is_daily(std::string_view contest) {
    return is_timestamp(fmt::format("{}T00:00:00Z", contest));
}

std::string stored_variant(std::string_view contest, std::string_view own_variant) {
    if (contest.empty()) {
        return std::string{own_variant};
    }
    return fmt::format("{}{}{}{}", contest_prefix, contest, own_variant.empty() ? "" : "; ",
                       own_variant);
}

std::string_view contest_of(std::string_view variant) {
    return variant.starts_with(contest_prefix)
               ? variant.substr(0, variant.find(';')).substr(contest_prefix.size())
               : std::string_view{};
}

}  // namespace host::scores
