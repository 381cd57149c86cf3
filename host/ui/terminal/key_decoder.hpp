// Keys from the bytes that a terminal sends.
//
// Curses can do this too, but it knows only the one encoding of each key that terminfo lists, and
// passes any other on as Esc followed by letters: a pause, and then moves that nobody made.
#pragma once

#include "core/keys.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace host::ui::terminal {

/// Reads UTF-8 and ECMA-48 sequences, and drops those that it does not know.
class KeyDecoder {
public:
    void feed(std::string_view bytes);

    /// The next key, if the whole of one has come.
    std::optional<Key> take();

    /// After take() found nothing: whether the start of a key has come.
    [[nodiscard]] bool is_midway() const { return taken_ < bytes_.size(); }

    /// Says that no more of that key is coming. If it was a lone escape, it is the Esc key.
    void give_up_waiting() { is_complete_ = true; }

private:
    std::string bytes_;
    std::size_t taken_ = 0;
    bool is_complete_ = false;
};

}  // namespace host::ui::terminal
