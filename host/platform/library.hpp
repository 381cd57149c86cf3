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
        missing_version,     ///< what() is, say, "version GLIBC_2.38 of libc.so.6".
        undefined_symbol,    ///< what() is the symbol.
        other,               ///< what() is the loader's own account.
    };

    LoadError(Kind error_kind, const std::string& detail)
        : std::runtime_error{detail}, kind{error_kind} {}

    Kind kind;
};

/// A child's view of the LibraryCopy that it was started with.
class InheritedLibrary {
public:
    /// `given` is LibraryCopy::path_for_child(). This runs none of the library's code, and must
    /// come before confine().
    explicit InheritedLibrary(Path given);

    /// Loads the copy for the rest of the process's life, with every symbol bound, which runs its
    /// initialisers. Returns the address of `symbol`, or null unless the library itself exports it.
    /// Throws LoadError.
    [[nodiscard]] void* load(const char* symbol) const;

private:
    Path path_;
};

}  // namespace host::platform
