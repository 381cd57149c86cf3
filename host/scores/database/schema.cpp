#include "scores/database/schema.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "platform/file.hpp"

#include <array>
#include <span>
#include <system_error>

namespace host::scores {
namespace {

/// A database's user_version is the number of these that it has had.
constexpr std::array migrations{
#include "migrations.inc"
};

/// As the first migration sets it.
constexpr std::int64_t our_application_id = 0x47485354;

constexpr std::string_view stamp_version = R"(
PRAGMA user_version = {0};
PRAGMA application_id = {1};
CREATE TABLE IF NOT EXISTS schema_version (
    -- A copy of user_version, which the .dump command of sqlite3 leaves out.
    version INTEGER NOT NULL
) STRICT;
REPLACE INTO schema_version (rowid, version) VALUES (1, {0}))";

/// The version of a database that was restored from a dump, which leaves out the file's header. It
/// is 0 for any other.
std::int64_t version_of_dump(const Database& database) {
    if (!database.has("high_scores") || !database.has("unlogged")) {
        return 0;
    }
    return database.has("schema_version")
               ? database.number("SELECT version FROM schema_version").value_or(0)
               : 1;
}

/// Throws unless the database is ours, or blank, and no newer than this host.
std::size_t schema_version(const Database& database, const Path& file) {
    Statement header{database, R"(
        SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_user_version, pragma_application_id)"};
    header.step();
    const std::int64_t application = header.number(1);
    const std::int64_t dumped = application == 0 ? version_of_dump(database) : 0;
    const std::int64_t version = dumped > 0 ? dumped : header.number(0);
    const bool is_blank = application == 0 && header.number(2) == 0;
    const bool is_ours = dumped > 0 || (application == our_application_id && version > 0);
    if ((is_ours || is_blank) && version > std::ssize(migrations)) {
        throw Error{{AdviceKind::or_choose_data_folder, "Upgrade gamehost"},
                    "The score database {} is from a newer gamehost: it has schema version {}, and "
                    "this host knows {}.",
                    safe_line(to_text(file)),
                    version,
                    migrations.size()};
    }
    if (!is_ours && !(is_blank && version == 0)) {
        throw Error{{AdviceKind::or_choose_data_folder, "Move it away"},
                    "{} is another program's database.",
                    safe_line(to_text(file))};
    }
    return static_cast<std::size_t>(version);
}

/// Opens a database and brings it up to date in one transaction, so a failure leaves it as it was.
Database open_migrated(const Path& file, const Patience& patience) {
    Database database{file, patience};
    if (schema_version(database, file) < migrations.size() ||
        database.number("PRAGMA user_version") == 0) {
        Transaction transaction{database, Transaction::Kind::write};
        // Another process may have done it while this one waited for the lock.
        for (const char* const sql :
             std::span{migrations}.subspan(schema_version(database, file))) {
            database.run_script(sql);
        }
        database.run_script(
            fmt::format(stamp_version, migrations.size(), our_application_id).c_str());
        transaction.commit();
    }
    return database;
}

/// A path that cannot be examined is not missing: opening it reports the cause.
bool is_missing(const Path& file) {
    std::error_code error;
    return std::filesystem::status(file, error).type() == std::filesystem::file_type::not_found;
}

/// SQLite would make the file 0644, which shuts out a group. Its journal copies the file's mode.
void create_empty_database(const DataFolder& data) {
    try {
        platform::make_folders(data.root);
        const platform::File created{data.database(), platform::File::Mode::create_new};
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::file_exists) {
            throw Error{{AdviceKind::or_choose_data_folder,
                         "Check the folder's permissions and free space"},
                        "The score database cannot be made: {}.",
                        safe_line(error.what())};
        }
    }
}

}  // namespace

Database open_for_writing(const DataFolder& data, const Patience& patience) {
    if (is_missing(data.database())) {
        create_empty_database(data);
    }
    return open_migrated(data.database(), patience);
}

Database open_for_reading(const DataFolder& data) {
    const Path file = is_missing(data.database()) ? Path{} : data.database();
    Database database{file, usual_patience};
    const std::size_t version = schema_version(database, file);
    if (version == 0) {
        return open_migrated({}, usual_patience);
    }
    if (version < migrations.size()) {
        try {
            open_migrated(file, Patience{std::chrono::seconds{0}});
        } catch (const Error&) {
            // It is read as it is, and the next writer migrates it or reports why it cannot.
        }
    }
    return database;
}

std::optional<Database> open_if_it_has(const DataFolder& data, std::string_view table) {
    if (is_missing(data.database())) {
        return std::nullopt;
    }
    Database database{data.database(), usual_patience};
    if (schema_version(database, data.database()) == 0 || !database.has(table)) {
        return std::nullopt;
    }
    return database;
}

}  // namespace host::scores
