#include "ui/visual/open.hpp"

#include "platform/streams.hpp"
#include "ui/interface.hpp"
#include "ui/json/json.hpp"
#include "ui/plain/plain.hpp"

namespace host::ui {

std::unique_ptr<Interface> open_interface(Kind kind, const Installation& installation) {
    if (kind == Kind::json) {
        return std::make_unique<JsonInterface>();
    }
    if (kind == Kind::window) {
        return open_window(installation);
    }
    if (auto terminal = kind == Kind::plain ? nullptr : open_terminal()) {
        return terminal;
    }
    if (kind == Kind::terminal) {
        platform::write_error(
            "This is not a terminal that can fill the screen (is TERM right?), so the game is "
            "in plain text.\n");
    }
    return std::make_unique<PlainInterface>();
}

}  // namespace host::ui
