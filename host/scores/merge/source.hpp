// Another data folder's scores.db, as something to merge from.
#pragma once

#include "scores/contests/attempts.hpp"
#include "scores/tables/store.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace host::scores {

/// Whether a file begins as an SQLite database does. Throws std::system_error.
bool is_database(const Path& file);

/// It reads only what every release has had, so the file's version does not matter. It writes
/// nothing, and holds no lock between calls. Failures throw BadSource.
class Source {
public:
    explicit Source(const Path& file);

    /// Those of its scores, rising.
    [[nodiscard]] const std::vector<std::int64_t>& ids() const { return ids_; }

    /// What the file claims of a score. Empty if that has been deleted in the meantime.
    [[nodiscard]] std::optional<Stored> find(std::int64_t id) const;

    /// Every run that was started in a contest there, with or without a score.
    [[nodiscard]] std::vector<Attempt> attempts() const;

private:
    Database database_;
    std::vector<std::int64_t> ids_;
};

}  // namespace host::scores
