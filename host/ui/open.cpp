#include "ui/open.hpp"

#include "core/error.hpp"
#include "platform/streams.hpp"
#include "ui/visual/player_settings.hpp"

namespace host::ui {

std::unique_ptr<Interface> open_interface(Kind kind, const Installation& installation) {
    if (kind == Kind::json) {
        return open_json();
    }
    if (kind == Kind::screen_reader) {
        return open_screen_reader();
    }
    if (kind == Kind::window) {
        return open_visual(open_window(installation));
    }
    try {
        if (auto terminal = kind == Kind::plain ? nullptr : open_terminal()) {
            return open_visual(std::move(terminal));
        }
        if (kind == Kind::terminal) {
            platform::write_error(
                "This is not a terminal that can fill the screen (is TERM right?), so the game is "
                "in plain text.\n");
        }
    } catch (const Error& unknown_terminal) {
        platform::write_error(
            fmt::format("{} The game is in plain text.\n", unknown_terminal.what()));
    }
    return open_plain();
}

std::optional<std::string> name_in_settings(Kind kind) {
    try {
        const bool is_visual =
            kind == Kind::window ||
            ((kind == Kind::automatic || kind == Kind::terminal) && has_capable_terminal());
        return is_visual ? visual::read_player_settings().name : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // An unknown terminal gets plain text.
    }
}

}  // namespace host::ui
