// Errors and advice as the command line words them.
#pragma once

#include "core/error.hpp"

#include <exception>
#include <string>

namespace host::cli {

/// `message`, followed by the sentence that gives `advice`.
std::string with_advice(const std::string& message, const Advice& advice);

/// An error in whole sentences, with its advice.
std::string explain(const std::exception& error);

}  // namespace host::cli
