#include "ui/json/json.hpp"

#include "core/error.hpp"

#include <utility>

namespace host::ui {

void JsonInterface::show(const session::View& view) {
    is_replaying_ = view.playback.has_value();
    // A replay never waits, so its lines end where the player's turns did.
    if (is_replaying_ && view.cause != session::Cause::tick && report_.awaits_player()) {
        send_report();
    }
    report_.add(view);
    is_unsent_ = true;
}

Request JsonInterface::wait(Deadline deadline) {
    send_report();
    return StreamInterface::wait(deadline);
}

void JsonInterface::refuse(std::string_view reason) {
    report_.add_error(reason);
    is_unsent_ = true;
}

std::optional<Choice> JsonInterface::choose(const ChooserSource& /*source*/) {
    throw UsageError{"--ui json has no menu. Use: gamehost play GAME --ui json"};
}

EndChoice JsonInterface::conclude(const Ending& ending) {
    if (!ending.is_fault) {
        send_report();
    }
    return StreamInterface::conclude(ending);
}

void JsonInterface::send_report() {
    if (std::exchange(is_unsent_, false)) {
        print(report_.take_line());
    }
}

}  // namespace host::ui
