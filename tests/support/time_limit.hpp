// Shorter time limits, for the tests that wait for one to run out.
#pragma once

#include <cstdlib>

namespace test {

/// Sets GAMEHOST_TIME_LIMIT while it lives, for this process and for those that it starts.
class TimeLimit {
public:
    explicit TimeLimit(const char* seconds = "1") { setenv("GAMEHOST_TIME_LIMIT", seconds, 1); }
    TimeLimit(const TimeLimit&) = delete;
    TimeLimit& operator=(const TimeLimit&) = delete;
    TimeLimit(TimeLimit&&) = delete;
    TimeLimit& operator=(TimeLimit&&) = delete;
    ~TimeLimit() { unsetenv("GAMEHOST_TIME_LIMIT"); }
};

}  // namespace test
