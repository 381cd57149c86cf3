#include "cli/output.hpp"

#include "core/unicode.hpp"
#include "core/words.hpp"
#include "platform/streams.hpp"

#include <nlohmann/json.hpp>

namespace host::cli {

void print(std::string_view text) {
    platform::write_output(text);
}

void print_json(const nlohmann::ordered_json& json) {
    const auto dump = [&](bool is_ascii) {
        return json.dump(2, ' ', is_ascii, nlohmann::json::error_handler_t::replace) + '\n';
    };
    // JSON escapes only some of the characters that a terminal obeys, unless it escapes them all.
    const std::string readable = dump(false);
    print(safe_prose(readable) == readable ? readable : dump(true));
}

void say(std::string_view message) {
    platform::write_error(safe_prose(message) + '\n');
}

std::string wrapped(std::string_view paragraphs) {
    constexpr int text_width = 79;
    std::string text;
    for (const std::string& paragraph : split(paragraphs, '\n')) {
        text += join(wrap_words(paragraph, text_width), "\n") + '\n';
    }
    return text;
}

}  // namespace host::cli
