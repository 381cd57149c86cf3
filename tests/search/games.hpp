// The games that the tests of search use.
#pragma once

#include "platform/environment.hpp"
#include "runner/searcher.hpp"
#include "support/scratch.hpp"

#include <string>
#include <string_view>

namespace test {

/// Puts the game of heap.c, with `traits`, into the plugin folder of `scratch`.
inline Path drop_in_heap(const Scratch& scratch, std::string_view traits = {}) {
    const auto library_in = [](const Path& folder) {
        return (folder / "heap").concat(host::platform::library_suffix());
    };
    Path file = library_in(scratch.data().plugins());
    write_text(file, patched(read_text(library_in(built().root / "tests" / "search")), "@traits@",
                             traits));
    return file;
}

inline Path bundled_library(const std::string& id) {
    return (built().games() / id).concat(host::platform::library_suffix());
}

/// A run in which each letter of `commands` has been given.
inline host::runner::RunSoFar run_after(std::string_view commands, host::Setup setup = {}) {
    host::runner::RunSoFar run{std::move(setup)};
    for (const char letter : commands) {
        run.moves.push_back(host::runner::Move::command({letter}));
    }
    return run;
}

}  // namespace test
