#include "core/identifier.hpp"
#include "core/limits.hpp"
#include "core/player_name.hpp"
#include "core/text_decoder.hpp"
#include "core/timestamp.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "recording/base64.hpp"
#include "recording/fields.hpp"
#include "recording/format.hpp"

#include <gamehost/words.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace host::recording {
namespace {

/// Room for the longest command with every byte escaped, and for the largest file.
constexpr std::size_t max_line_bytes = 8 * limits::command_bytes;

bool is_name(std::string_view text) {
    return !name_refusal(text) && text == gamehost::trim(text);
}

bool is_name_or_blank(std::string_view text) {
    return text.empty() || is_name(text);
}

bool is_seed(std::string_view text) {
    return gamehost::parse_number<std::uint64_t>(text).has_value();
}

bool is_command(std::string_view text) {
    return text.size() <= limits::command_bytes;
}

constexpr std::string_view name_rule = "a name that a player could have";
constexpr std::string_view time_rule = "a time such as \"2026-03-01T14:05:09Z\"";

LocalPaths read_local_paths(const Fields& local) {
    const auto path = [&](std::string_view key) {
        return local.has(key) ? std::optional{to_path(local.text(key))} : std::nullopt;
    };
    return {path("library"), path("scores_file"), path("record_file")};
}

/// The one of `all` whose name the field holds.
template <typename Value, std::size_t Count>
Value read_one_of(const Fields& fields, std::string_view key, const std::array<Value, Count>& all) {
    std::vector<std::string> names;
    for (const Value value : all) {
        if (fields.text(key) == name_of(value)) {
            return value;
        }
        names.push_back(in_quotes(name_of(value)));
    }
    fields.require(key, false, join_with_or(names));
    return {};
}

Opponent read_opponent(const Fields& header) {
    if (read_one_of(header, "opponent", all_opponents) == Against::human) {
        return {Against::human};
    }
    return {Against::computer, read_one_of(header, "strength", runner::all_strengths),
            static_cast<std::uint32_t>(header.number("search_version", 1, UINT32_MAX))};
}

Header read_header(const Fields& fields) {
    if (!fields.has("format") || fields.text("format") != format_name) {
        throw BadRecording{"line {} is not the header of a gamehost recording", fields.line()};
    }
    if (const auto version = fields.number("version", 1, INT32_MAX); version > format_version) {
        throw Unplayable{
            "it has format version {}, and this gamehost reads up to version {}, so "
            "it needs a newer gamehost",
            version, format_version};
    }
    Header header{
        .run_id = fields.text("run", is_identifier, identifier_rule),
        .game = fields.text("game", is_identifier, identifier_rule),
        .rules_version = static_cast<std::uint32_t>(fields.number("rules_version", 0, UINT32_MAX)),
        .player = fields.text("player", is_name, name_rule),
        .name_is_given = fields.flag("name_given"),
        .started_at = fields.text("started_at", is_timestamp, time_rule)};
    if (fields.number("version", 1, format_version) > 1 && fields.has("contest")) {
        header.contest = fields.text("contest", is_identifier, identifier_rule);
        header.started_ms = fields.has("started_ms") ? fields.number("started_ms", 0, 999) : 0;
    }
    if (!header.contest.empty() && fields.text("seed") == secret_seed_word) {
        header.seed_kind = SeedKind::missing;
    } else {
        header.setup.seed = *gamehost::parse_number<std::uint64_t>(
            fields.text("seed", is_seed, "a whole number below 2^64, in quotes"));
    }
    const Fields options = fields.object("options");
    for (const auto& option : options.all().items()) {
        header.setup.options[option.key()] = options.number(option.key(), INT64_MIN, INT64_MAX);
    }
    if (fields.has("local")) {
        header.local = read_local_paths(fields.object("local"));
    }
    header.undo_is_free = fields.has("free_undo") && fields.flag("free_undo");
    if (fields.number("version", 1, format_version) > 1 && fields.has("opponent")) {
        header.opponent = read_opponent(fields);
    }
    return header;
}

/// The header names its files, so that one whose line is lost is not taken for none.
std::set<std::string> read_file_keys(const Fields& header) {
    std::set<std::string> keys;
    if (header.number("version", 1, format_version) > 1 && header.has("files")) {
        const nlohmann::json& list = header.all().at("files");
        const auto is_key = [](const nlohmann::json& key) {
            return key.is_string() && is_identifier(key.get<std::string>());
        };
        header.require("files", list.is_array() && std::all_of(list.begin(), list.end(), is_key),
                       "a list of the keys of options");
        list.get_to(keys);
    }
    return keys;
}

std::string read_file_bytes(const Fields& fields) {
    std::optional<std::string> bytes = from_base64(fields.text("base64"));
    fields.require("base64", bytes && bytes->size() <= limits::option_file_bytes,
                   fmt::format("at most {} KiB, in base64", limits::option_file_bytes >> 10U));
    return std::move(bytes).value_or("");
}

RecordedEvent read_event(const Fields& fields) {
    static const std::string command_rule =
        fmt::format("at most {} KiB", limits::command_bytes >> 10U);
    const auto is_present = [&](std::string_view key) { return fields.has(key); };
    if (std::ranges::count_if(event_keys, is_present) != 1) {
        throw BadRecording{R"(line {} should be one event, such as {{"command":"n"}})",
                           fields.line()};
    }
    const auto* const key = std::ranges::find_if(event_keys, is_present);
    RecordedEvent event{.kind = static_cast<RecordedEvent::Kind>(key - event_keys.begin()),
                        .line = fields.line()};
    switch (event.kind) {
        case RecordedEvent::Kind::command:
        case RecordedEvent::Kind::reply:
            event.text = fields.text(*key, is_command, command_rule);
            break;
        case RecordedEvent::Kind::name:
            event.text = fields.text(*key, is_name_or_blank, name_rule);
            break;
        case RecordedEvent::Kind::assist: event.text = fields.text(*key); break;
        case RecordedEvent::Kind::end:
            event.text = fields.text(*key, is_timestamp, time_rule);
            break;
        case RecordedEvent::Kind::ticks:
            event.count =
                static_cast<std::uint32_t>(fields.number(*key, 1, limits::recording_ticks));
            break;
        default: fields.require(*key, fields.flag(*key), "true");
    }
    if (fields.has("score")) {
        event.score = fields.number("score", INT64_MIN, INT64_MAX);
    }
    return event;
}

bool is_variant(std::string_view text) {
    return safe_line(text) == text;
}

/// `line` is the text that `fields` came from.
Score read_result(const Fields& fields, std::string_view line) {
    fields.require("result", line.size() <= max_end_line_bytes,
                   fmt::format("at most {} KiB", max_end_line_bytes >> 10U));
    const Fields result = fields.object("result");
    Score score{.value = result.number("score", INT64_MIN, INT64_MAX),
                .ranked = result.flag("ranked"),
                .cheated = result.flag("cheated"),
                .variant = result.text("variant", is_variant, "one line of text")};
    for (const Outcome outcome : {Outcome::won, Outcome::lost, Outcome::draw, Outcome::quit}) {
        score.outcome = result.text("outcome") == name_of(outcome) ? outcome : score.outcome;
    }
    result.require("outcome", score.outcome != Outcome::playing,
                   "how a game ends, such as \"won\"");
    const Fields details = result.object("details");
    // This parser keeps the order of the details, and is too slow for lines of any length.
    const auto in_order = nlohmann::ordered_json::parse(line);
    for (const auto& detail : in_order["result"]["details"].items()) {
        details.require(detail.key(), is_identifier(detail.key()), identifier_rule);
        score.details.push_back({detail.key(), details.number(detail.key(), INT64_MIN, INT64_MAX)});
    }
    return score;
}

/// Takes a recording's lines one at a time.
class RecordingReader {
public:
    void read(std::string_view text, bool is_whole) {
        ++line_;
        if (text.size() > max_line_bytes) {
            throw BadRecording{"line {} is longer than the limit of {} MiB", line_,
                               max_line_bytes >> 20U};
        }
        if (gamehost::trim(text).empty()) {
            return;
        }
        if (const auto known = known_events_.find(text);
            known != known_events_.end() && !recording_->has_ended()) {
            known->second.line = line_;
            add_event(known->second);
            return;
        }
        const auto object = nlohmann::json::parse(text, nullptr, false);
        // The parser would take a NUL for the end of the line, and not look at what follows.
        if (object.is_object() && text.find('\0') == std::string_view::npos) {
            add({object, line_}, text);
        } else if (!recording_) {
            throw BadRecording{"line {} is not the header of a gamehost recording", line_};
        } else if (is_whole) {
            throw BadRecording{"line {} is not a JSON object", line_};
        }
    }

    Recording finish() {
        if (!recording_) {
            throw BadRecording{"it is empty"};
        }
        if (!awaited_files_.empty()) {
            throw BadRecording{"it ends before the file for the option {}",
                               *awaited_files_.begin()};
        }
        return *std::move(recording_);
    }

private:
    void add(const Fields& fields, std::string_view text) {
        if (!recording_) {
            recording_.emplace().header = read_header(fields);
            awaited_files_ = read_file_keys(fields);
            return;
        }
        if (!awaited_files_.empty()) {
            const std::string key = fields.has("file") ? fields.text("file") : "";
            if (awaited_files_.erase(key) == 0) {
                throw BadRecording{"line {} should be the file for the option {}", line_,
                                   *awaited_files_.begin()};
            }
            recording_->header.setup.files[key] = read_file_bytes(fields);
            return;
        }
        if (recording_->has_ended()) {
            throw BadRecording{"line {} comes after the end of the run", line_};
        }
        const RecordedEvent event = read_event(fields);
        add_event(event);
        if (event.kind == RecordedEvent::Kind::end && fields.has("result")) {
            recording_->result = read_result(fields, text);
        }
        if (text.size() <= known_line_bytes && known_events_.size() < most_known_events) {
            known_events_.emplace(text, event);
        }
    }

    void add_event(const RecordedEvent& event) {
        recording_->events.push_back(event);
        ticks_ += event.kind == RecordedEvent::Kind::ticks ? event.count : 0;
        if (ticks_ > limits::recording_ticks) {
            throw BadRecording{"line {} takes it past the limit of {} ticks", line_,
                               limits::recording_ticks};
        }
    }

    static constexpr std::size_t known_line_bytes = 100;
    static constexpr std::size_t most_known_events = 500;

    std::optional<Recording> recording_;
    /// A long run repeats a few lines again and again, and each is parsed only once.
    std::map<std::string, RecordedEvent, std::less<>> known_events_;
    std::set<std::string> awaited_files_;
    std::size_t line_ = 0;
    std::uint64_t ticks_ = 0;
};

}  // namespace

Recording parse_recording(std::string_view bytes) {
    if (bytes.size() > limits::recording_bytes) {
        throw BadRecording{"it is larger than the limit of {} MiB", limits::recording_bytes >> 20U};
    }
    // It is decoded a part at a time, so that there is never a second copy of the whole.
    constexpr std::size_t part_bytes = std::size_t{64} << 10U;
    TextDecoder decoder;
    RecordingReader reader;
    std::string text;
    for (std::size_t done = 0; done < bytes.size() && text.size() <= max_line_bytes;
         done += part_bytes) {
        text += decoder.feed(bytes.substr(done, part_bytes), done + part_bytes >= bytes.size());
        std::string_view rest = text;
        for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;) {
            reader.read(rest.substr(0, end), true);
            rest.remove_prefix(end + 1);
        }
        text.erase(0, text.size() - rest.size());
    }
    reader.read(text, false);
    return reader.finish();
}

}  // namespace host::recording
