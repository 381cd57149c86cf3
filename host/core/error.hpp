// The host's errors. A message names the thing, the cause and what to do, in whole sentences.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace host {

/// core/advice.hpp lists them.
enum class AdviceKind;

/// What a user can do about a problem, where that takes a flag or a command. Code below the command
/// line says which advice applies, and cli/advice.cpp puts it into words.
struct Advice {
    AdviceKind kind{};
    /// The game or the file that it is about, if its words name one.
    std::string subject{};

    bool operator==(const Advice&) const = default;
};

/// Something could not be done: exit status 1, as for any other std::exception.
class Error : public std::runtime_error {
public:
    template <typename... Values>
    explicit Error(fmt::format_string<Values...> message, Values&&... values)
        : Error{Advice{}, message, std::forward<Values>(values)...} {}

    template <typename... Values>
    Error(Advice what_to_do, fmt::format_string<Values...> message, Values&&... values)
        : std::runtime_error{fmt::format(message, std::forward<Values>(values)...)},
          advice{std::move(what_to_do)} {}

    Advice advice;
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

/// Any exception as an Error, whose message is a whole sentence.
Error as_error(const std::exception& error);

}  // namespace host
