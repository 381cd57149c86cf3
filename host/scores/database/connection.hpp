// SQLite's handles as C++ objects. Every failure throws Error with the file, cause and remedy.
#pragma once

#include "core/error.hpp"
#include "platform/path.hpp"
#include "scores/database/lock_wait.hpp"
#include "scores/limits.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace host::scores {

/// A file to merge from cannot be read. The message is a clause, such as "it is damaged".
class BadSource : public Error {
public:
    using Error::Error;
};

/// A connection to a file that exists, which is read-only if the file is. With an empty path, it
/// is a blank database in memory.
class Database {
public:
    Database(Path file, const Patience& patience);

    /// Opens a file for reading alone, with no views, triggers or virtual tables. Whatever fails on
    /// this connection throws BadSource.
    static Database open_untrusted(Path file);

    [[nodiscard]] const Patience& patience() const { return patience_; }

    /// Runs any number of statements that take no values.
    void run_script(const char* sql) const;

    /// Runs one statement, with `values` for its parameters.
    template <typename... Values>
    void run(std::string_view sql, const Values&... values) const;

    /// The first column of the first row, if there is a row. NULL reads as 0.
    template <typename... Values>
    std::optional<std::int64_t> number(std::string_view sql, const Values&... values) const;

    /// Whether it has a table, a view or anything else of that name.
    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] std::int64_t last_inserted_id() const;

private:
    friend class Statement;
    friend class Transaction;

    Database(Path file, const Patience& patience, bool is_trusted);

    void check(int result) const;

    Path file_;
    bool is_trusted_;
    Patience patience_;
    /// On the heap, since SQLite keeps its address.
    std::unique_ptr<LockWait> wait_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// A value to be bound as a BLOB.
struct Blob {
    std::string_view bytes;
};

/// A prepared statement. Between its first row and its last it holds a read lock.
class Statement {
public:
    Statement(const Database& database, std::string_view sql);

    /// Starts afresh, with copies of `values` for its parameters.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Moves to the next row. False if there is none.
    bool step();

    [[nodiscard]] std::int64_t number(int column) const;

    /// Text or a BLOB, as it is stored. NULL reads as empty.
    [[nodiscard]] std::string text(int column) const;

    /// Lets go of the read lock before the last row.
    void reset();

private:
    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view value);
    void bind(int index, Blob value);

    const Database* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    /// A writer takes its lock at once: SQLite does not wait when a reader turns into a writer.
    enum class Kind { read, write };

    Transaction(const Database& database, Kind kind);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    Transaction(Transaction&&) = delete;
    Transaction& operator=(Transaction&&) = delete;
    ~Transaction();

    void commit();

private:
    const Database* database_;
};

template <typename... Values>
void Database::run(std::string_view sql, const Values&... values) const {
    Statement{*this, sql}.with(values...).step();
}

template <typename... Values>
std::optional<std::int64_t> Database::number(std::string_view sql, const Values&... values) const {
    Statement statement{*this, sql};
    return statement.with(values...).step() ? std::optional{statement.number(0)} : std::nullopt;
}

}  // namespace host::scores
