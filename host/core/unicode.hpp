// Text from users and plugins: making it safe to show, and measuring it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace host {

inline constexpr char32_t replacement_character = U'\uFFFD';
/// Joins the characters on either side of it into one picture.
inline constexpr char32_t zero_width_joiner = U'\u200D';
/// Asks for the character before it to be drawn as an emoji.
inline constexpr char32_t emoji_selector = U'\uFE0F';

/// The code points of `text`, with U+FFFD for each byte that is not valid UTF-8.
std::u32string to_code_points(std::string_view text);

std::string to_utf8(std::u32string_view code_points);

bool is_valid_utf8(std::string_view text);

/// `text` with U+FFFD for each byte that is not valid UTF-8.
std::string repair_utf8(std::string_view text);

/// Whether a terminal would obey a character and not show it: C0 and C1 controls, line and
/// paragraph separators, direction overrides, and numbers that are no character at all.
bool is_control(char32_t character);

/// Whether a character is printable ASCII, a Latin letter or sign, an arrow, or a piece of a box or
/// a block. Each of these takes one column, and no two of them join. They are nearly all that is
/// drawn, so they are told without Unicode's tables.
constexpr bool is_simple(char32_t character) {
    return (character >= U' ' && character <= U'~') || (character >= U'®' && character <= U'ſ') ||
           (character >= U'←' && character <= U'↓') || (character >= U'─' && character <= U'▟');
}

/// `text` with U+FFFD for each control character and invalid byte. One line, safe on a terminal.
std::string safe_line(std::string_view text);

/// The same, but tabs and line feeds stay.
std::string safe_prose(std::string_view text);

/// `text`, cut after `most_characters` and then ending in "...". It reads no more than it needs.
std::string abridged(std::string_view text, std::size_t most_characters);

/// `text` in double quotes, for a message: safe, and shortened if it is long.
std::string in_quotes(std::string_view text);

/// `text` without its letter case, its invisible characters and the differences between equivalent
/// spellings, which Unicode calls NFKC_Casefold. It is for comparing, and not for showing.
std::string fold_case(std::string_view text);

/// The most code points in one character. The longest emoji has this many.
inline constexpr std::size_t longest_character = 10;

/// The first character of `text` as a reader sees it, which Unicode calls a grapheme cluster: a
/// letter with all of its marks, or an emoji with all of its parts.
std::string_view first_character(std::string_view text);

/// How many terminal columns something takes. An emoji takes two, however many parts it has. A
/// control character takes one, since it is shown as U+FFFD.
int display_width(char32_t character);
int display_width(std::string_view text);

/// As many whole characters from the start of `text` as fit in `width` columns.
std::string_view start_within(std::string_view text, int width);

/// `text` with spaces added, to make it at least `width` columns.
std::string pad_right(std::string_view text, int width);
std::string pad_left(std::string_view text, int width);

}  // namespace host
