// The host's errors. A message names the thing, the cause and what to do, in whole sentences.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace host {

/// Something could not be done: exit status 1, as for any other std::exception.
class Error : public std::runtime_error {
public:
    template <typename... Values>
    explicit Error(fmt::format_string<Values...> message, Values&&... values)
        : std::runtime_error{fmt::format(message, std::forward<Values>(values)...)} {}
};

/// The command line is wrong: exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A plugin failed: exit status 3.
class PluginError : public Error {
public:
    using Error::Error;
};

}  // namespace host
