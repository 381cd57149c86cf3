#include "core/unicode.hpp"
#include "play/recording_format.hpp"

#include <nlohmann/json.hpp>

namespace host::play {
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

std::string header_line(const Header& header, Purpose purpose) {
    ordered_json line{{"format", format_name},
                      {"version", format_version},
                      {"run", header.run_id},
                      {"game", header.game},
                      {"rules_version", header.rules_version},
                      // As a number, it would be rounded by any reader that uses doubles.
                      {"seed", std::to_string(header.setup.seed)},
                      {"options", header.setup.options},
                      {"player", header.player},
                      {"name_given", header.name_is_given},
                      {"started_at", header.started_at}};
    if (purpose == Purpose::save && header.local != LocalPaths{}) {
        line["local"] = local_paths_json(header.local);
    }
    return line.dump() + '\n';
}

std::string value_json(const Event& event) {
    switch (event.kind) {
        case Event::Kind::ticks: return std::to_string(event.count);
        case Event::Kind::leave:
        case Event::Kind::undo:
        case Event::Kind::redo: return "true";
        default: return ordered_json(event.text).dump();
    }
}

}  // namespace

std::string to_line(const Event& event) {
    return fmt::format("{{\"{}\":{}}}\n", event_keys.at(static_cast<std::size_t>(event.kind)),
                       value_json(event));
}

std::string to_lines(const Recording& recording, Purpose purpose) {
    std::string lines = header_line(recording.header, purpose);
    for (const Event& event : recording.events) {
        lines += to_line(event);
    }
    return lines;
}

}  // namespace host::play
