// For tests that need successive builds of one game.
#pragma once

#include "e2e/host_test.hpp"

#include <sqlite3.h>

#include <memory>

namespace test {

/// The build of Tally in which each command scores `step`.
inline Path tally_build(int step) {
    return built().root / "tests" / "e2e" / "tally" / ("tally_" + std::to_string(step) + ".so");
}

inline void install_tally(const Scratch& scratch, int step) {
    write_text(scratch.data().plugins() / "tally.so", read_text(tally_build(step)));
}

/// Keeps every other process from writing the database, for as long as it exists.
inline auto lock_database(const Scratch& scratch) {
    sqlite3* database = nullptr;
    sqlite3_open(scratch.data().database().c_str(), &database);
    EXPECT_EQ(sqlite3_exec(database, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr), SQLITE_OK);
    return std::unique_ptr<sqlite3, int (*)(sqlite3*)>{database, sqlite3_close};
}

}  // namespace test
