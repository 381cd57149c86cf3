#include "scores/database/connection.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"

#include <sqlite3.h>

#include <system_error>
#include <utility>

namespace host::scores {
namespace {

constexpr int primary_code = 0xff;

/// The cause of a failure, and its remedy.
Error failure_of(sqlite3* handle, int result, const Path& file) {
    const auto failure = [&](std::string_view problem, Advice advice = {}) {
        return Error{std::move(advice), "The score database {} {}", safe_line(to_text(file)),
                     problem};
    };
    const std::string said = safe_line(sqlite3_errmsg(handle));
    int system_error = sqlite3_system_errno(handle);
    if (system_error == 0 && (result & primary_code) == SQLITE_IOERR) {
        // After a failed COMMIT only the file remembers it.
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_LAST_ERRNO, &system_error);
    }
    const std::string system_said =
        system_error == 0 ? said : std::system_category().message(system_error);
    if (result == SQLITE_READONLY_ROLLBACK) {
        return failure("was left in the middle of a change, and is read-only for you.",
                       {AdviceKind::have_writer_read_scores});
    }
    switch (result & primary_code) {
        case SQLITE_BUSY:
            return failure(
                "is locked by another program. Close that program, or let it finish, and try "
                "again.");
        case SQLITE_FULL:
            return failure("cannot be written: the disk is full. Free some space, and try again.");
        case SQLITE_IOERR:
            return failure("cannot be read or written: " + system_said +
                           ". Check the disk's free space and your quota, and try again.");
        case SQLITE_READONLY:
            return failure("cannot be written: it or its folder is read-only.",
                           {AdviceKind::or_choose_data_folder, "Get permission to write both"});
        case SQLITE_CANTOPEN:
            return failure(
                "cannot be opened: " + system_said + ".",
                {AdviceKind::or_choose_data_folder, "Check the permissions of it and its folder"});
        case SQLITE_NOTADB:
        case SQLITE_CORRUPT:
            return failure("is damaged (" + said +
                           "). Restore it from a backup, or move it away to start a new one.");
        default:
            return failure("cannot be used (" + said +
                           "). If its tables were altered, restore it from a "
                           "backup, or move it away to start a new one.");
    }
}

/// The same for a file to merge from, as a clause.
std::string source_failure_of(sqlite3* handle, int result) {
    constexpr std::size_t most_characters = 200;
    const std::string said = safe_line(abridged(sqlite3_errmsg(handle), most_characters));
    if (result == SQLITE_READONLY_ROLLBACK) {
        return "it was left in the middle of a change, which reading its scores in their own data "
               "folder would undo";
    }
    switch (result & primary_code) {
        case SQLITE_BUSY: return "it is locked by another program";
        case SQLITE_NOTADB:
        case SQLITE_CORRUPT: return "it is damaged (" + said + ")";
        case SQLITE_TOOBIG: return "a recording or a definition in it is larger than the limit";
        case SQLITE_INTERRUPT: return "its schema takes longer to read than the limit";
        default: return "it cannot be read (" + said + ")";
    }
}

int wait_while_busy(void* state, int earlier_calls) {
    LockWait& wait = *static_cast<LockWait*>(state);
    if (earlier_calls == 0) {
        wait.restart();
    }
    return wait.pause() ? 1 : 0;
}

/// SQLite takes a null pointer for NULL, and an empty view may hold one.
const char* never_null(std::string_view text) {
    return text.empty() ? "" : text.data();
}

}  // namespace

Database::Database(Path file, const Patience& patience)
    : Database{std::move(file), patience, true} {}

Database::Database(Path file, const Patience& patience, bool is_trusted)
    : file_{std::move(file)},
      is_trusted_{is_trusted},
      patience_{patience},
      wait_{std::make_unique<LockWait>(patience)},
      handle_{nullptr, sqlite3_close} {
    // An absolute path cannot be mistaken for a "file:" URI.
    const std::string name = file_.empty() ? ":memory:" : to_text(std::filesystem::absolute(file_));
    const int flags = (is_trusted ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY) |
                      SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE;
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
    handle_.reset(opened);
    check(result);
    check(sqlite3_busy_handler(opened, wait_while_busy, wait_.get()));
}

void Database::run_script(const char* sql) const {
    check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

bool Database::has(std::string_view name) const {
    return number("SELECT 1 FROM sqlite_schema WHERE name = ?", name).has_value();
}

std::int64_t Database::last_inserted_id() const {
    return sqlite3_last_insert_rowid(handle_.get());
}

void Database::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) {
        return;
    }
    if (is_trusted_) {
        throw failure_of(handle_.get(), result, file_);
    }
    throw BadSource{"{}", source_failure_of(handle_.get(), result)};
}

Statement::Statement(const Database& database, std::string_view sql)
    : database_{&database}, handle_{nullptr, sqlite3_finalize} {
    sqlite3_stmt* prepared = nullptr;
    database.check(sqlite3_prepare_v2(database.handle_.get(), sql.data(),
                                      static_cast<int>(sql.size()), &prepared, nullptr));
    handle_.reset(prepared);
}

bool Statement::step() {
    const int result = sqlite3_step(handle_.get());
    database_->check(result);
    return result == SQLITE_ROW;
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::string Statement::text(int column) const {
    const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column));
    return bytes == nullptr ? std::string{} : std::string{bytes, size};
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

void Statement::bind(int index, std::int64_t value) {
    database_->check(sqlite3_bind_int64(handle_.get(), index, value));
}

void Statement::bind(int index, std::string_view value) {
    database_->check(sqlite3_bind_text64(handle_.get(), index, never_null(value), value.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int index, Blob value) {
    database_->check(sqlite3_bind_blob64(handle_.get(), index, never_null(value.bytes),
                                         value.bytes.size(), SQLITE_TRANSIENT));
}

Transaction::Transaction(const Database& database, Kind kind) : database_{&database} {
    database.run_script(kind == Kind::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    sqlite3* const handle = database_->handle_.get();
    if (sqlite3_get_autocommit(handle) == 0) {
        // Should this fail, the journal stays, and the next connection rolls back.
        sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    database_->run_script("COMMIT");
}

}  // namespace host::scores
