// What the verbs key(), commands(), turn() and hint() hand over. gh_game has their contracts.
#pragma once

#include "gamehost.h"

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace gamehost::v1_1 {

/// Takes the values that stand for a game's state.
class Key {
public:
    explicit Key(gh_buffer& buffer) : buffer_{buffer} {}

    /// Each value is a whole number, an enum, a struct of those that has no padding, or else an
    /// optional, a pair, a string or a container of any of these. Of a Board it takes the cells.
    template <typename... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }

private:
    template <typename Value>
    void add_one(const Value& value) {
        if constexpr (requires { std::begin(value); }) {
            // With its length, one list cannot be taken for the start of another.
            add_length(static_cast<std::size_t>(std::distance(std::begin(value), std::end(value))));
            if constexpr (requires {
                              requires std::is_integral_v<
                                  std::remove_cvref_t<decltype(*value.data())>>;
                          }) {
                gh_add_bytes(&buffer_, value.data(), value.size() * sizeof *value.data());
            } else {
                for (const auto& item : value) {
                    add_one(item);
                }
            }
        } else {
            add_bytes_of(value);
        }
    }

    template <typename Value>
    void add_one(const std::optional<Value>& value) {
        add_one(value.has_value());
        if (value) {
            add_one(*value);
        }
    }

    template <typename First, typename Second>
    void add_one(const std::pair<First, Second>& pair) {
        add(pair.first, pair.second);
    }

    template <typename Value>
    void add_bytes_of(const Value& value) {
        static_assert(std::has_unique_object_representations_v<Value> && !std::is_pointer_v<Value>,
                      "equal values of this type may differ in their bytes: add its members to the "
                      "key one by one, and no pointer or floating-point number");
        gh_add_bytes(&buffer_, &value, sizeof value);
    }

    void add_length(std::size_t length) {
        for (; length >= UINT8_MAX; length -= UINT8_MAX) {
            add_bytes_of(std::uint8_t{UINT8_MAX});
        }
        add_bytes_of(static_cast<std::uint8_t>(length));
    }

    gh_buffer& buffer_;
};

/// Takes the commands that are open, likeliest first.
class Commands {
public:
    explicit Commands(gh_buffer& buffer) : buffer_{buffer} {}

    void add(std::string_view command) {
        gh_add_command(&buffer_, {command.data(), command.size()});
    }

private:
    gh_buffer& buffer_;
};

enum class Seat : std::uint32_t { first = GH_SEAT_FIRST, second = GH_SEAT_SECOND };

/// The fields mean what those of gh_hint do.
struct Hint {
    std::string command{};
    std::string reason{};

    bool operator==(const Hint&) const = default;
};

}  // namespace gamehost::v1_1
