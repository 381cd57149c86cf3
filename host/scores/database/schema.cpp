#include "scores/database/schema.hpp"

#include "core/error.hpp"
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

/// Throws unless the database is ours, or blank, and no newer than this host.
std::size_t schema_version(const Database& database, const Path& file) {
    Statement header{database, R"(
        SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_user_version, pragma_application_id)"};
    header.step();
    const std::int64_t version = header.number(0);
    const std::int64_t application = header.number(1);
    const bool is_blank = application == 0 && header.number(2) == 0;
    const bool is_ours = application == our_application_id && version > 0;
    if ((is_ours || is_blank) && version > std::ssize(migrations)) {
        throw Error{
            "The score database {} is from a newer gamehost: it has schema version {}, and "
            "this host knows {}. Upgrade gamehost, or choose another folder with "
            "--data-dir.",
            safe_line(to_text(file)), version, migrations.size()};
    }
    if (!is_ours && !(is_blank && version == 0)) {
        throw Error{
            "{} is another program's database. Move it away, or choose another folder with "
            "--data-dir.",
            safe_line(to_text(file))};
    }
    return static_cast<std::size_t>(version);
}

void migrate(const Database& database, const Path& file) {
    if (schema_version(database, file) == migrations.size()) {
        return;
    }
    Transaction transaction{database, Transaction::Kind::write};
    // Another process may have done it while this one waited for the lock.
    for (const char* const sql : std::span{migrations}.subspan(schema_version(database, file))) {
        database.run_script(sql);
    }
    database.run(fmt::format("PRAGMA user_version = {}", migrations.size()));
    transaction.commit();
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
            throw Error{
                "The score database cannot be made: {}. Check the folder's permissions and "
                "free space, or choose another with --data-dir.",
                safe_line(error.what())};
        }
    }
}

}  // namespace

Database open_for_writing(const DataFolder& data, Patience patience) {
    if (is_missing(data.database())) {
        create_empty_database(data);
    }
    Database database{data.database(), patience};
    migrate(database, data.database());
    return database;
}

std::optional<Database> open_existing(const DataFolder& data) {
    if (is_missing(data.database())) {
        return std::nullopt;
    }
    Database database{data.database(), usual_patience};
    const std::size_t version = schema_version(database, data.database());
    if (version == 0) {
        return std::nullopt;
    }
    if (version < migrations.size()) {
        migrate(database, data.database());
    }
    return database;
}

}  // namespace host::scores
