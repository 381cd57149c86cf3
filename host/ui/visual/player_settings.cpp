#include "ui/visual/player_settings.hpp"

#include "core/error.hpp"
#include "core/nearest.hpp"
#include "core/player_name.hpp"
#include "core/text_decoder.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "platform/environment.hpp"
#include "platform/file.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <gamehost/words.hpp>

#include <algorithm>
#include <set>

namespace host::ui::visual {
namespace {

using gamehost::lowercase;
using gamehost::trim;

constexpr std::size_t most_settings_bytes = std::size_t{256} << 10U;

constexpr std::string_view new_file =
    "# Your settings for gamehost, in the terminal and the window.\n"
    "\n"
    "# To give a game's command other keys, write lines like these, without the #.\n"
    "# [snake]\n"
    "# up = i up\n";

/// A line such as `key = value  # comment`, taken apart.
struct Assignment {
    std::string key{};
    std::string value{};
    /// With the blanks before it.
    std::string comment{};
};

std::size_t comment_start(std::string_view text) {
    const std::size_t start = std::min(text.find(" #"), text.find("\t#"));
    return start == std::string_view::npos ? text.size() : text.find_last_not_of(" \t", start) + 1;
}

std::optional<Assignment> as_assignment(std::string_view line) {
    const std::size_t equals = line.find('=', 1);
    if (equals == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = trim(line.substr(equals + 1));
    const std::size_t quote = rest.starts_with('"') ? rest.rfind('"') : 0;
    const std::size_t end = quote + comment_start(rest.substr(quote));
    const bool is_quoted = quote > 0 && end == quote + 1;
    return Assignment{lowercase(trim(line.substr(0, equals))),
                      std::string{is_quoted ? rest.substr(1, quote - 1) : rest.substr(0, end)},
                      std::string{rest.substr(end)}};
}

bool is_comment(std::string_view line) {
    return line.empty() || line.starts_with('#') || line.starts_with(';');
}

std::string game_of_heading(std::string_view line) {
    line = line.substr(0, comment_start(line));
    std::string game = lowercase(trim(line.substr(1, line.size() - 2)));
    if (!line.ends_with(']') || game.empty() || game.find_first_of(" \t") != std::string::npos) {
        throw Error{"a heading is a game's id in brackets, such as [snake]"};
    }
    return game;
}

std::vector<Key> keys_named_in(const Assignment& line) {
    std::string words = line.value;
    std::ranges::replace(words, '\t', ' ');
    std::vector<Key> keys;
    for (std::string word : split(words, ' ')) {
        if (word.size() > 1 && word.ends_with(',')) {
            word.pop_back();
        }
        if (const auto key = parse_key(word.size() == 1 ? word : lowercase(word))) {
            keys.push_back(*key);
        } else if (line.key == "name" || line.key == "theme") {
            throw Error{"the {} belongs above the first game's heading", line.key};
        } else if (!word.empty()) {
            throw Error{"{} is not a key that a game can have", in_quotes(word)};
        }
    }
    if (keys.empty()) {
        throw Error{"it gives {} no key", in_quotes(line.key)};
    }
    return keys;
}

Theme theme_named(const std::string& name) {
    if (const auto theme = parse_theme(lowercase(name))) {
        return *theme;
    }
    std::vector<std::string> names;
    names.reserve(all_themes.size());
    for (const Theme theme : all_themes) {
        names.emplace_back(name_of(theme));
    }
    throw Error{"the theme is {}, not {}", join_with_or(names), in_quotes(name)};
}

class SettingsParser {
public:
    /// Throws Error, with a clause that says why the line is ignored.
    void take(std::string_view line) {
        if (line.starts_with('[')) {
            // The keys under a bad heading must not go to the game before it.
            game_ = "";
            game_ = game_of_heading(line);
            return;
        }
        const auto assignment = as_assignment(line);
        if (!is_valid_utf8(line)) {
            throw Error{"it is not in UTF-8"};
        }
        if (!assignment) {
            throw Error{"it has no \"=\""};
        }
        if (game_ == "") {
            throw Error{"its heading is ignored"};
        }
        if (seen_.contains({game_, assignment->key})) {
            throw Error{"an earlier line sets {}", in_quotes(assignment->key)};
        }
        if (game_) {
            give_keys(assignment->key, keys_named_in(*assignment));
        } else {
            set(assignment->key, std::string{trim(assignment->value)});
        }
        seen_.emplace(game_, assignment->key);
    }

    PlayerSettings settings;

private:
    void give_keys(const std::string& command, std::vector<Key> keys) {
        OwnKeys& own = settings.keys[game_.value_or("")];
        for (const auto& [other, taken] : own) {
            if (std::ranges::find_first_of(keys, taken) != keys.end()) {
                throw Error{"an earlier line gives the same key to {}", in_quotes(other)};
            }
        }
        own.emplace(command, std::move(keys));
    }

    void set(const std::string& key, const std::string& value) {
        if (key == "theme") {
            settings.theme = value.empty() ? Theme::automatic : theme_named(value);
        } else if (key != "name") {
            throw Error{R"({} is not "name" or "theme", and no game's heading is above it)",
                        in_quotes(key)};
        } else if (const auto refusal = name_refusal(value); !refusal) {
            settings.name = value;
        } else if (!value.empty()) {
            throw Error{"that name cannot be used, since {}", *refusal};
        }
    }

    /// The heading that the next line is under, if there is one.
    std::optional<std::string> game_;
    std::set<std::pair<std::optional<std::string>, std::string>> seen_;
};

/// Empty if there is no such file. A pipe, which could keep a game from starting, is an error.
std::optional<std::string> read_settings_bytes(const Path& file) {
    if (!exists(file)) {
        return std::nullopt;
    }
    if (!is_regular_file(file)) {
        throw Error{"It is not a file."};
    }
    return platform::read_file(file, most_settings_bytes);
}

}  // namespace

std::optional<Path> settings_file() {
    const auto home = platform::user_settings_home();
    return home ? std::optional{*home / "gamehost" / "settings.ini"} : std::nullopt;
}

PlayerSettings parse_player_settings(std::string_view bytes) {
    SettingsParser parser;
    int number = 0;
    // Text that is copied from a web page has no-break spaces.
    const std::string text = boost::replace_all_copy(decode_text(bytes), "\u00a0", " ");
    for (const std::string& line : split(text, '\n')) {
        ++number;
        try {
            if (!is_comment(trim(line))) {
                parser.take(trim(line));
            }
        } catch (const Error& why) {
            parser.settings.problems.push_back(
                fmt::format("Line {} is ignored: {}.", number, why.what()));
        }
    }
    return std::move(parser.settings);
}

std::string with_setting(std::string_view bytes, std::string_view key, std::string_view value) {
    std::vector<std::string> lines = split(decode_text(bytes), '\n');
    const auto heading = std::ranges::find_if(
        lines, [](const std::string& line) { return trim(line).starts_with('['); });
    auto place = std::find_if(lines.begin(), heading, [&](const std::string& line) {
        return as_assignment(trim(line)).value_or(Assignment{}).key == key;
    });
    if (place == heading) {
        // A new line ends the first paragraph, and so is never part of a later one on keys.
        place = lines.emplace(std::find_if(
            lines.begin(), heading, [](const std::string& line) { return trim(line).empty(); }));
    }
    const char* const quote =
        value.find_first_of("#\"") != std::string_view::npos || value.empty() ? "\"" : "";
    *place = fmt::format("{} = {}{}{}{}", key, quote, value, quote,
                         as_assignment(trim(*place)).value_or(Assignment{}).comment);
    const char* const line_end = bytes.find('\r') == std::string_view::npos ? "\n" : "\r\n";
    return join(lines, line_end) + line_end;
}

PlayerSettings read_player_settings() {
    try {
        const auto file = settings_file();
        return parse_player_settings(file ? read_settings_bytes(*file).value_or("") : "");
    } catch (const std::runtime_error& error) {
        return {.problems = {safe_line(as_error(error).what())}};
    }
}

void write_player_setting(std::string_view key, std::string_view value) {
    const auto file = settings_file();
    if (!file) {
        throw Error{"There is no home folder to keep settings in."};
    }
    // The file is read afresh, since the player may have edited it meanwhile.
    const std::string bytes = read_settings_bytes(*file).value_or(std::string{new_file});
    platform::make_folders(file->parent_path());
    platform::replace_file(*file, with_setting(bytes, key, value));
}

std::string describe_problems(const PlayerSettings& settings) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> lines = settings.problems;
    if (lines.empty()) {
        return {};
    }
    if (lines.size() > most_named) {
        const auto others = static_cast<std::int64_t>(lines.size() - most_named);
        lines.resize(most_named);
        lines.push_back("And " + counted(others, "more line") + ".");
    }
    return fmt::format("In {}:\n{}", safe_line(to_text(settings_file().value_or(""))),
                       join(lines, "\n"));
}

std::optional<std::string> describe_misspelt_heading(const PlayerSettings& settings,
                                                     const About& game) {
    for (const auto& [heading, keys] : settings.keys) {
        if (!settings.keys.contains(game.id) && nearest(heading, {game.id, game.title})) {
            return fmt::format("The keys under [{}] are not used.\nThis game's heading is [{}].",
                               safe_line(heading), game.id);
        }
    }
    return std::nullopt;
}

}  // namespace host::ui::visual
