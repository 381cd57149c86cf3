#include "core/player_name.hpp"

#include "core/unicode.hpp"
#include "platform/environment.hpp"

#include <fmt/format.h>
#include <gamehost/words.hpp>

namespace host {

std::optional<std::string> name_refusal(std::string_view name) {
    const std::u32string characters = to_code_points(name);
    if (characters.empty()) {
        return "it is empty";
    }
    for (const char32_t character : characters) {
        if (character == U'\t') {
            return "it has a tab in it";
        }
        if (character == replacement_character) {
            return "it is not valid UTF-8";
        }
        if (is_control(character)) {
            return fmt::format("it has the control character U+{:04X} in it", unsigned{character});
        }
    }
    if (characters.size() > max_name_characters) {
        return fmt::format("it has {} characters, and the limit is {}", characters.size(),
                           max_name_characters);
    }
    return std::nullopt;
}

std::string folded_name(std::string_view name) {
    return std::string{gamehost::trim(fold_case(name))};
}

std::string default_player_name() {
    const std::string login{gamehost::trim(platform::login_name().value_or(""))};
    return name_refusal(login) ? "player" : login;
}

}  // namespace host
