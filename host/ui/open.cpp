#include "ui/open.hpp"

#include "core/error.hpp"
#include "platform/streams.hpp"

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

}  // namespace host::ui
