// Reads the texts, structs and arrays that a game hands over, within the contract's limits.
#pragma once

#include "../gamehost.h"
#include "contract.hpp"
#include "utf8.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <string>
#include <string_view>

namespace gamehost::bridge {

/// Copies text out of a game. Prose may hold tabs and line feeds, and other text is one line. The
/// host passes a function that also makes the text safe to show.
using CopyText = std::string (*)(std::string_view text, bool is_prose);

inline std::string copy_unchanged(std::string_view text, bool /*is_prose*/) {
    return std::string{text};
}

inline std::string_view bytes_of(gh_text given) {
    return {given.data, static_cast<std::size_t>(given.size)};
}

// In these checks and in Importer, `what` names the value in the message of the Breach.

inline void check_count(std::size_t count, std::size_t most, const char* what) {
    if (count > most) {
        breach("it has ", count, " ", what, ", and the limit is ", most);
    }
}

template <typename Enum>
Enum checked_enum(std::uint32_t value, Enum last, const char* what) {
    if (value > static_cast<std::uint32_t>(last)) {
        breach("it gave ", value, " as ", what, ", which gamehost.h does not define");
    }
    return static_cast<Enum>(value);
}

/// For the values that a host ignores if it does not know them. Those become the first of `Enum`.
template <typename Enum>
Enum known_or_none(std::uint32_t value, Enum last) {
    return static_cast<Enum>(value <= static_cast<std::uint32_t>(last) ? value : 0);
}

/// Reads the parts of one descriptor, frame, score or list of levels. Every member function may
/// throw Breach.
class Importer {
public:
    /// `whole` says which, as in "frame". `copy` may be null if no text is copied.
    Importer(const char* whole, CopyText copy) : whole_{whole}, copy_{copy} {}

    [[nodiscard]] bool copies() const { return copy_ != nullptr; }
    [[nodiscard]] CopyText copier() const { return copy_; }

    /// Counts `count` items of `bytes` each towards the limit on the whole.
    [[gnu::always_inline]] void admit(const void* items, std::uint64_t count, std::uint64_t bytes) {
        const bool fits = count <= room_ && count * bytes <= room_;
        if (!fits || (items == nullptr && count != 0)) {
            refuse_to_admit(fits);
        }
        room_ -= count * bytes;
    }

    /// Calls `visit` with a copy of each in an array of structs that begin with their size,
    /// whichever release's header they were built with.
    template <typename Struct, typename Visit>
    void for_each_sized(const Struct* first, std::size_t count, const char* what,
                        const Visit& visit) {
        admit(first, count, sizeof(Struct));
        const char* given = static_cast<const char*>(static_cast<const void*>(first));
        for (; count > 0; --count, given += first->size) {
            std::uint32_t size = 0;
            std::memcpy(&size, given, sizeof size);
            if (size < sizeof(Struct)) {
                visit(copy_shorter<Struct>(given, size, what));
            } else {
                Struct copy{};
                std::memcpy(&copy, given, sizeof copy);
                visit(copy);
            }
        }
    }

    /// A copy of one such struct.
    template <typename Struct>
    Struct sized(const Struct* given, const char* what) {
        Struct copy{};
        for_each_sized(given, 1, what, [&](const Struct& only) { copy = only; });
        return copy;
    }

    /// Checks that a text can be read, and has at most `longest` characters.
    [[gnu::always_inline]] void check_text(gh_text given, std::size_t longest = SIZE_MAX,
                                           const char* what = "") {
        admit(given.data, given.size, 1);
        if (given.size > longest) {
            check_length(given, longest, what);
        }
    }

    // These two copy a text that has been checked.
    [[nodiscard]] std::string copy_line(gh_text given) const {
        return copy_(bytes_of(given), false);
    }
    [[nodiscard]] std::string copy_prose(gh_text given) const {
        return copy_(bytes_of(given), true);
    }

    // These three check a text and copy it.
    std::string line(gh_text given, std::size_t longest, const char* what) {
        check_text(given, longest, what);
        return copy_line(given);
    }

    std::string prose(gh_text given, std::size_t longest = SIZE_MAX, const char* what = "") {
        check_text(given, longest, what);
        return copy_prose(given);
    }

    std::string identifier(gh_text given, const char* what) {
        check_text(given);
        const std::string_view name = bytes_of(given);
        if (!is_identifier(name)) {
            breach("its ", what, " ", quoted(name), " is not ", identifier_rule);
        }
        return std::string{name};
    }

    /// Control characters are replaced, since a zero would end the message.
    static std::string quoted(std::string_view name) {
        constexpr std::size_t most_bytes = 70;
        std::string shown = "\"";
        for (const char byte : name.substr(0, most_bytes)) {
            shown += static_cast<unsigned char>(byte) < ' ' ? "\xef\xbf\xbd" : std::string(1, byte);
        }
        return shown + (name.size() > most_bytes ? "...\"" : "\"");
    }

private:
    // The rare cases have functions of their own, so that the usual ones are small when they are
    // inlined. A simulation reads millions of frames.

    template <typename Struct>
    Struct copy_shorter(const char* given, std::uint32_t size, const char* what) const {
        if (size < sizeof size) {
            breach("its ", whole_, " has a ", what, " whose size field is not set");
        }
        Struct copy{};
        std::memcpy(&copy, given, size);
        return copy;
    }

    [[noreturn]] void refuse_to_admit(bool fits) const {
        if (fits) {
            breach("its ", whole_, " has a null pointer where data should be");
        }
        breach("its ", whole_, " is larger than the limit of ", max_import_bytes >> 20U, " MiB");
    }

    static void check_length(gh_text given, std::size_t longest, const char* what) {
        if (count_characters(bytes_of(given)) > longest) {
            breach(what, " is longer than the limit of ", longest, " characters");
        }
    }

    const char* whole_;
    CopyText copy_;
    std::uint64_t room_ = max_import_bytes;
};

/// An exception must not unwind through a game. So a function that the game calls runs its body in
/// keep(), and the first exception is thrown once the game has returned.
class DeferredError {
public:
    template <typename Body>
    void keep(const Body& body) noexcept {
        try {
            if (!first_) {
                body();
            }
        } catch (...) {
            first_ = std::current_exception();
        }
    }

    void throw_if_any() const {
        if (first_) {
            std::rethrow_exception(first_);
        }
    }

private:
    std::exception_ptr first_;
};

}  // namespace gamehost::bridge
