// Opening a database that someone else made. This follows "Defense Against The Dark Arts" in
// SQLite's documentation, and scores/merge/source.cpp checks each table before it is read.
#include "core/limits.hpp"
#include "scores/database/connection.hpp"

#include <sqlite3.h>

namespace host::scores {
namespace {

int is_past(void* deadline) {
    using Clock = std::chrono::steady_clock;
    return Clock::now() > *static_cast<const Clock::time_point*>(deadline) ? 1 : 0;
}

}  // namespace

Database Database::open_untrusted(Path file) {
    Database database{std::move(file), usual_patience, false};
    sqlite3* const handle = database.handle_.get();
    database.check(sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    for (const int feature : {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW,
                              SQLITE_DBCONFIG_ENABLE_TRIGGER}) {
        database.check(sqlite3_db_config(handle, feature, 0, nullptr));
    }
    database.check(sqlite3_drop_modules(handle, nullptr));

    // SQLite reads the schema and its statistics before anything in them can be checked, so that
    // much is done with short values and against the clock.
    auto deadline = std::chrono::steady_clock::now() + limits::shortened(max_source_schema_time);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, max_source_definition_bytes);
    sqlite3_progress_handler(handle, 1, is_past, &deadline);
    database.run_script(
        "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; PRAGMA ignore_check_constraints = ON; "
        "SELECT count(*) FROM sqlite_schema");
    sqlite3_progress_handler(handle, 0, nullptr, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, static_cast<int>(limits::recording_bytes));
    return database;
}

}  // namespace host::scores
