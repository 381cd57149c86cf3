// Loading a library that nobody vouches for, from a copy that nobody can change.
#pragma once

#include "platform/path.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>

namespace host::platform {

/// The system's loader refused a library.
class LoadError : public std::runtime_error {
public:
    enum class Kind {
        missing_dependency,  ///< what() is the name of the library that it needs.
        undefined_symbol,    ///< what() is the symbol.
        other,               ///< what() is the loader's own account.
    };

    LoadError(Kind error_kind, const std::string& detail)
        : std::runtime_error{detail}, kind{error_kind} {}

    Kind kind;
};

/// A private copy of a library, so that the file can be rewritten while its code runs. Where no
/// copy can be made, the file itself stands in.
class LibraryCopy {
public:
    /// Runs none of the library's code. Call it before confine().
    explicit LibraryCopy(const Path& library);

    /// Loads the copy for the rest of the process's life, with every symbol bound, which runs its
    /// initialisers. Returns the address of `symbol`, or null unless the library itself exports it.
    /// Throws LoadError.
    [[nodiscard]] void* load(const char* symbol) const;

private:
    Path path_;
};

}  // namespace host::platform
