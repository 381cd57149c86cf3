// A private copy of a library, so that its file can be rewritten while its code runs.
#pragma once

#include "platform/path.hpp"

#include <cstdint>

namespace host::platform {

/// The host makes it, and any number of its children can load it (see library.hpp). Where no copy
/// can be made, the file itself stands in.
class LibraryCopy {
public:
    explicit LibraryCopy(const Path& library);
    LibraryCopy(const LibraryCopy&) = delete;
    LibraryCopy& operator=(const LibraryCopy&) = delete;
    LibraryCopy(LibraryCopy&&) = delete;
    LibraryCopy& operator=(LibraryCopy&&) = delete;
    ~LibraryCopy();

    [[nodiscard]] const Path& original() const { return original_; }

    /// What a Child that is started with this copy must give to its InheritedLibrary.
    [[nodiscard]] const Path& path_for_child() const { return path_for_child_; }

private:
    friend class Child;

    Path original_;
    Path path_for_child_ = std::filesystem::absolute(original_);
    /// The system's handle of the copy, or -1 if there is no copy.
    std::intptr_t handle_ = -1;
};

/// Whether a process, such as a linker, has `file` open for writing. False if that cannot be told.
bool is_being_written(const Path& file);

}  // namespace host::platform
