// The names that browsers have claimed on the server. Names that folded_name() makes equal are one
// name here. Reading changes nothing, and works with an older database or with none.
#pragma once

#include "core/folders.hpp"
#include "scores/database/connection.hpp"

#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace host::scores {

struct Claim {
    /// As it was spelled when it was claimed.
    std::string name{};
    std::string token_hash{};

    bool operator==(const Claim&) const = default;
    bool operator<(const Claim& other) const {
        return std::tie(name, token_hash) < std::tie(other.name, other.token_hash);
    }
};

std::optional<Claim> find_claim(const DataFolder& data, const std::string& name);

/// Those of `claims` that no longer stand, since their names have been freed, renamed or removed.
std::set<Claim> lapsed_claims(const DataFolder& data, std::set<Claim> claims);

/// The names of one token, in the order of claiming.
std::vector<std::string> claimed_names(const DataFolder& data, const std::string& token_hash);

/// Claims a name, unless that has been done. Returns the claim that stands, which may be another
/// token's. Empty if the name is free, but this token or the data folder has as many as it may. A
/// name that has seats keeps their spelling.
std::optional<Claim> add_claim(const DataFolder& data, const std::string& name,
                               const std::string& token_hash);

/// Lets anyone claim a name again, and returns it as it was spelled. Throws Error if it is free.
/// The name keeps the seats of its unfinished runs, and gives up those of its scores.
std::string remove_claim(const DataFolder& data, const std::string& name);

/// Moves the claim on exactly `name` to `new_name`, unless that has one of its own, or removes it.
void change_claim(const Database& database, const std::string& name,
                  const std::optional<std::string>& new_name);

}  // namespace host::scores
