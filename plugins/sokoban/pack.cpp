#include "pack.hpp"

#include "warehouse.hpp"

#include <gamehost/game.hpp>
#include <gamehost/words.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace sokoban {
namespace {

using gamehost::trim;
using gamehost::v1_1::BadSetup;
using Lines = std::span<const std::string_view>;

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t max_levels = 10'000;
constexpr std::size_t max_title_bytes = 100;
/// Run lengths let a small file stand for a great many squares.
constexpr std::size_t max_pack_squares = 4'000'000;

/// Each way to write a square, and below it the usual way.
constexpr std::string_view spellings = "#@+$*. -_pPbB";
constexpr std::string_view usual_way = "#@+$*.   @+$*";
constexpr std::string_view row_characters = "#@+$*. -_pPbB0123456789()|\t";

/// Levels are ASCII, and so are the same in most encodings. UTF-16 is the exception, and of that
/// only the ASCII is kept.
std::string without_encoding_marks(std::string_view bytes) {
    const bool is_big_endian = bytes.starts_with("\xfe\xff");
    if (!is_big_endian && !bytes.starts_with("\xff\xfe")) {
        return std::string{bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0)};
    }
    std::string text;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        const char high = bytes[is_big_endian ? at : at + 1];
        const char low = bytes[is_big_endian ? at + 1 : at];
        text += high == 0 && (low & 0x80) == 0 ? low : '?';
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        parts.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
    }
    return parts;
}

/// A line without a comment or blanks at its end.
std::string_view content_of(std::string_view line) {
    line = line.substr(0, line.find(';'));
    return line.substr(0, line.find_last_not_of(" \t\r\x1a") + 1);
}

bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/// A line such as "#12" is a title, since nothing follows the number for it to repeat.
bool is_row(std::string_view line) {
    line = content_of(line);
    return line.find('#') != nowhere && line.find_first_not_of(row_characters) == nowhere &&
           !is_digit(line.back());
}

/// How many of the first `lines` draw a level. Mistyped rows within it count, so that they do not
/// cut their level in two and renumber the rest.
std::size_t count_rows(Lines lines) {
    const auto ends_in_wall = [&](std::size_t index) {
        return index < lines.size() && content_of(lines[index]).ends_with('#');
    };
    const auto is_mistyped = [&](std::size_t index) {
        return index > 0 && ends_in_wall(index) && ends_in_wall(index + 1);
    };
    std::size_t count = 0;
    while (count < lines.size() && (is_row(lines[count]) || is_mistyped(count))) {
        ++count;
    }
    return count;
}

void check_size(std::size_t size, std::size_t most) {
    if (size > most) {
        throw Unplayable{"it is larger than the limit of " + std::to_string(max_side) + " by " +
                         std::to_string(max_side) + " squares"};
    }
}

class PackReader {
public:
    std::vector<Drawing> read(Lines lines) && {
        for (std::size_t index = 0; index < lines.size();) {
            const std::size_t count = count_rows(lines.subspan(index));
            if (count == 0) {
                take_note(trim(lines[index]));
            } else {
                take_level(lines.subspan(index, count), index + 1);
            }
            index += std::max<std::size_t>(count, 1);
        }
        return std::move(levels_);
    }

private:
    /// A level's title is in a "Title:" line just below it, or else is the last note above it.
    void take_note(std::string_view note) {
        note = trim(note.substr(std::min(note.find_first_not_of(';'), note.size())));
        if (note.empty() && std::exchange(is_below_level_, false)) {
            heading_ = {};
        } else if (gamehost::lowercase(note.substr(0, 6)) == "title:") {
            (is_below_level_ ? levels_.back().title : heading_) = title_in(note.substr(6));
        } else if (!note.empty() && note.find(':') == nowhere) {
            heading_ = title_in(note);
        }
    }

    /// A bare number is no title, and neither is a paragraph or a solution.
    static std::string_view title_in(std::string_view note) {
        note = trim(note);
        if (note.size() >= 2 && note.starts_with('\'') && note.ends_with('\'')) {
            note = note.substr(1, note.size() - 2);
        }
        const bool has_words = note.find_first_not_of("#-=0123456789lurdLURD") != nowhere;
        return has_words && note.size() <= max_title_bytes ? note : "";
    }

    void take_level(Lines lines, std::size_t line_number) {
        Drawing level{.title = std::string{heading_}};
        try {
            for (const std::string_view line : lines) {
                const std::string rows = expand(content_of(line), line_number++);
                for (const std::string_view row : split(rows, '|')) {
                    check_size(level.rows.size() + 1, max_side);
                    level.rows.emplace_back(content_of(row));
                }
            }
            if (is_ornament(level.rows)) {
                return;
            }
            square_off(level.rows);
        } catch (const Unplayable& why) {
            level.rows.clear();
            level.problem = why.what();
        }
        if (levels_.size() == max_levels) {
            throw BadSetup{"The pack has more than the limit of 10,000 levels. Split it in two."};
        }
        levels_.push_back(std::move(level));
        heading_.clear();
        is_below_level_ = true;
    }

    /// People rule off their notes with lines of #.
    static bool is_ornament(const std::vector<std::string>& rows) {
        return rows.size() < 3 && std::ranges::all_of(rows, [](const std::string& row) {
                   return row.find_first_of("@+$") == nowhere;
               });
    }

    /// Writes out the run lengths of a line, in which 3# is ### and 2(#-) is #-#-.
    std::string expand(std::string_view line, std::size_t line_number) {
        const auto require = [&](bool condition, const char* fault) {
            if (!condition) {
                throw Unplayable{"line " + std::to_string(line_number) + " has " + fault};
            }
        };
        struct Group {
            std::size_t times = 1;
            std::string squares{};
        };
        std::vector<Group> open(1);
        std::size_t times = 0;
        for (const char character : line) {
            if (is_digit(character)) {
                times = times * 10 + static_cast<std::size_t>(character - '0');
                require(times > 0, "a run length of 0");
                check_size(times, max_side);
                continue;
            }
            Group group{std::max<std::size_t>(std::exchange(times, 0), 1)};
            if (character == '(') {
                open.push_back(group);
                continue;
            }
            if (character == ')') {
                require(open.size() > 1, "a bracket that was not opened");
                group = std::move(open.back());
                open.pop_back();
            } else if (character == '|') {
                group.squares = "|";
            } else {
                require(character != '\t', "a tab, which could stand for any number of squares");
                require(spellings.find(character) != nowhere,
                        "a character that is none of # @ + $ * . - _ and the space");
                group.squares = usual_way[spellings.find(character)];
            }
            append(open.back().squares, group.squares, group.times);
        }
        require(open.size() == 1, "a bracket that is not closed");
        return std::move(open.front().squares);
    }

    void append(std::string& squares, const std::string& part, std::size_t times) {
        check_size(squares.size() + part.size() * times, max_side * (max_side + 1));
        count_squares(part.size() * times);
        for (; times > 0; --times) {
            squares += part;
        }
    }

    /// Removes the indent that all rows share, and makes them as long as the longest.
    void square_off(std::vector<std::string>& rows) {
        std::size_t indent = nowhere;
        std::size_t end = 0;
        for (const std::string& row : rows) {
            indent = std::min(indent, row.find_first_not_of(' '));
            end = std::max(end, row.size());
        }
        check_size(end - indent, max_side);
        for (std::string& row : rows) {
            count_squares(end - row.size());
            row.resize(end, ' ');
            row.erase(0, indent);
        }
    }

    void count_squares(std::size_t more) {
        squares_ += more;
        if (squares_ > max_pack_squares) {
            throw BadSetup{
                "The pack has more than the limit of 4 million squares. Split it in two."};
        }
    }

    std::vector<Drawing> levels_;
    /// The title that the next level gets.
    std::string heading_;
    /// Whether no blank line has come since the last level.
    bool is_below_level_ = false;
    std::size_t squares_ = 0;
};

}  // namespace

std::vector<Drawing> read_pack(std::string_view bytes) {
    const std::string text = without_encoding_marks(bytes);
    const char line_end = text.find('\n') != nowhere ? '\n' : '\r';
    std::vector<Drawing> levels = PackReader{}.read(split(text, line_end));
    if (levels.empty()) {
        throw BadSetup{
            "The pack has no level in it. A pack is an XSB or SOK file: plain text, in which # is "
            "a wall, @ the player, $ a box and . a goal."};
    }
    return levels;
}

}  // namespace sokoban
