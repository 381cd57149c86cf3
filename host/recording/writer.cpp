#include "core/details_json.hpp"
#include "core/text_decoder.hpp"
#include "core/unicode.hpp"
#include "recording/base64.hpp"
#include "recording/format.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace host::recording {
namespace {

using nlohmann::ordered_json;

ordered_json local_paths_json(const LocalPaths& local) {
    ordered_json paths = ordered_json::object();
    for (const auto& [key, path] :
         {std::pair{"library", local.library}, std::pair{"scores_file", local.scores_file},
          std::pair{"record_file", local.record_file}}) {
        // JSON cannot spell any other path, and a resume must not be sent to one that is nearly it.
        if (path && is_valid_utf8(to_text(*path))) {
            paths[key] = to_text(*path);
        }
    }
    return paths;
}

/// Release 1.0.0 knows of no files, contests or opponents, and takes every undo for help.
int version_of(const Recording& recording) {
    const Header& header = recording.header;
    bool is_later = !header.setup.files.empty() || !header.contest.empty() || header.opponent;
    // This is asked after each undo, so it looks from the end.
    for (std::size_t count = recording.events.size(); header.undo_is_free && !is_later && count > 0;
         --count) {
        is_later = recording.events[count - 1].kind == RecordedEvent::Kind::undo;
    }
    return is_later ? 2 : 1;
}

std::string header_lines(const Recording& recording, Purpose purpose) {
    const Header& header = recording.header;
    ordered_json line{{"format", format_name},
                      {"version", version_of(recording)},
                      {"run", header.run_id},
                      {"game", header.game},
                      {"rules_version", header.rules_version},
                      // As a number, it would be rounded by any reader that uses doubles.
                      {"seed", std::to_string(header.setup.seed)},
                      {"options", header.setup.options},
                      {"player", header.player},
                      {"name_given", header.name_is_given},
                      {"started_at", header.started_at}};
    if (header.undo_is_free) {
        line["free_undo"] = true;
    }
    if (!header.contest.empty()) {
        line["contest"] = header.contest;
        line["started_ms"] = header.started_ms;
    }
    if (header.seed_kind != SeedKind::plain) {
        line["seed"] = secret_seed_word;
    }
    if (header.opponent) {
        line["opponent"] = name_of(header.opponent->kind);
        if (header.opponent->kind == Against::computer) {
            line["strength"] = name_of(header.opponent->strength);
            line["search_version"] = header.opponent->search_version;
        }
    }
    std::string files;
    for (const auto& [key, bytes] : header.setup.files) {
        line["files"].push_back(key);
        files += ordered_json{{"file", key}, {"base64", to_base64(bytes)}}.dump() + '\n';
    }
    if (purpose == Purpose::save && header.local != LocalPaths{}) {
        line["local"] = local_paths_json(header.local);
    }
    return line.dump() + '\n' + files;
}

std::string value_json(const RecordedEvent& event) {
    switch (event.kind) {
        case RecordedEvent::Kind::ticks: return std::to_string(event.count);
        case RecordedEvent::Kind::leave:
        case RecordedEvent::Kind::undo:
        case RecordedEvent::Kind::redo: return "true";
        default: break;
    }
    // A line is written for every move, and most commands have nothing to escape.
    const bool is_bare = std::ranges::all_of(event.text, [](char byte) {
        return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    });
    return is_bare ? '"' + event.text + '"' : ordered_json(event.text).dump();
}

ordered_json result_json(const Score& result) {
    return {{"score", result.value},     {"outcome", name_of(result.outcome)},
            {"variant", result.variant}, {"details", details_object(result.details)},
            {"ranked", result.ranked},   {"cheated", result.cheated}};
}

}  // namespace

std::string line_of(const Recording& recording, std::size_t index, Purpose purpose) {
    if (index == 0) {
        return header_lines(recording, purpose);
    }
    const RecordedEvent event = recording.events[index - 1];
    std::string more;
    if (event.kind == RecordedEvent::Kind::end && recording.result) {
        more = R"(,"result":)" + result_json(*recording.result).dump();
    } else if (event.score && purpose == Purpose::save) {
        more = R"(,"score":)" + std::to_string(*event.score);
    }
    const std::string key{event_keys.at(static_cast<std::size_t>(event.kind))};
    return "{\"" + key + "\":" + value_json(event) + more + "}\n";
}

std::string to_lines(const Recording& recording, Purpose purpose) {
    std::string lines;
    for (std::size_t index = 0; index <= recording.events.size(); ++index) {
        lines += line_of(recording, index, purpose);
    }
    return lines;
}

std::string run_id_in(const platform::File& file) {
    constexpr std::size_t most_header_bytes = std::size_t{64} << 10U;
    const std::string start = decode_text(file.read(0, most_header_bytes));
    const auto header = ordered_json::parse(start.substr(0, start.find('\n')), nullptr, false);
    const auto text_of = [&](const char* key) {
        return header.contains(key) && header[key].is_string() ? header[key].get<std::string>()
                                                               : "";
    };
    return text_of("format") == format_name ? text_of("run") : "";
}

bool ends_with_end_event(const platform::File& file) {
    const std::uint64_t size = file.size();
    const std::string tail =
        file.read(size - std::min<std::uint64_t>(size, max_end_line_bytes), max_end_line_bytes);
    const std::size_t start = tail.rfind("\n{\"end\":");
    return start != std::string::npos && tail.find('\n', start + 1) != std::string::npos;
}

}  // namespace host::recording
