// Data folders with much in them, and the commands that are timed on those, in milliseconds.
#pragma once

#include "host_under_test.hpp"

#include <string>
#include <string_view>

namespace bench {

/// How long a command takes, which has to succeed and to print `sign`.
double time_of(const test::Command& command, const std::string& sign, std::string_view input = {});

/// The bundled games, and enough copies of Snake under other ids to make 300.
class ManyGames {
public:
    explicit ManyGames(const host::Installation& build);
    [[nodiscard]] double list() const;

private:
    HostUnderTest host_;
};

/// Imported scores of GridWorld, spread so widely that few are equal.
class Table {
public:
    Table(const host::Installation& build, int count);
    [[nodiscard]] double show() const;

private:
    HostUnderTest host_;
};

/// A score and a save of GridWorld, whose player has been pacing at the entrance. Each move is two
/// events.
class LongRun {
public:
    LongRun(const host::Installation& build, int events);
    [[nodiscard]] double resume() const;
    [[nodiscard]] double verify() const;

private:
    HostUnderTest host_;
};

/// Scores of GridWorld, each won by the shortest way.
class ShortRuns {
public:
    ShortRuns(const host::Installation& build, int count);
    [[nodiscard]] double verify() const;

private:
    HostUnderTest host_;
    int count_;
};

}  // namespace bench
