// The limits on what a game hands over, and the error for a game that breaks its contract.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gamehost::bridge {

/// A game broke the contract in gamehost.h. The message is a clause that says how.
class Breach : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A game was built for an ABI other than GH_ABI.
class OtherAbi : public Breach {
public:
    explicit OtherAbi(std::uint32_t wanted)
        : Breach{"it needs SDK ABI " + std::to_string(wanted)}, abi{wanted} {}

    std::uint32_t abi;
};

/// The most that a descriptor, a frame, a score or a list of levels may hold, counting its structs
/// and its text.
inline constexpr std::uint64_t max_import_bytes = std::uint64_t{4} << 20U;

inline constexpr std::size_t max_label_characters = 8;
inline constexpr std::size_t max_name_characters = 100;
inline constexpr std::size_t max_line_characters = 1'000;
inline constexpr std::size_t max_rules_characters = 100'000;
/// Applies to options, to an option's choices, to details and to the values of a status block.
inline constexpr std::size_t max_list_items = 100;
/// Applies to the blocks of a frame, to its actions, and to a list of commands.
inline constexpr std::size_t max_frame_items = 10'000;
inline constexpr std::size_t max_samples = 10'000;
inline constexpr std::size_t max_levels = 10'000;
inline constexpr std::size_t max_file_bytes = std::size_t{512} << 10U;
inline constexpr std::size_t max_key_bytes = 60'000;
inline constexpr std::size_t max_commands_bytes = std::size_t{256} << 10U;
inline constexpr std::uint32_t max_board_side = 512;
inline constexpr std::uint32_t max_tick_period_ms = 60'000;
inline constexpr std::uint32_t max_ticks_in_a_row = 10'000;

/// What is_identifier() asks, in words for a message.
inline constexpr std::string_view identifier_rule = "1 to 32 of a-z, 0-9, _ and -";

/// Whether `text` may be a game's id, an option's key or a detail's name. These end up in file
/// names and in queries.
constexpr bool is_identifier(std::string_view text) {
    return !text.empty() && text.size() <= 32 &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") ==
               std::string_view::npos;
}

/// Throws a Breach whose message is `parts`, which are texts and whole numbers, end to end.
template <typename... Parts>
[[noreturn]] void breach(const Parts&... parts) {
    std::string message;
    const auto append = [&](const auto& part) {
        if constexpr (requires { std::to_string(part); }) {
            message += std::to_string(part);
        } else {
            message += part;
        }
    };
    (append(parts), ...);
    throw Breach{message};
}

}  // namespace gamehost::bridge
