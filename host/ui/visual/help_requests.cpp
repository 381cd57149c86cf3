#include "ui/visual/help_requests.hpp"

namespace host::ui::visual {

std::optional<Request> request_rewind(ShownRun& run, Request::Kind kind) {
    const bool is_undo = kind == Request::Kind::undo;
    run.notices.clear();
    if (is_undo ? run.can_undo : run.can_redo) {
        run.add_notice(is_undo ? "Move taken back." : "Move made again.", Style::faint);
        return Request{kind};
    }
    if (run.game.undo == Undo::forbidden) {
        run.add_notice("This game allows no undo.", Style::faint);
    } else if (!run.allows_undo) {
        run.add_notice("A contest of this game allows no undo.", Style::faint);
    } else if (!run.game.is_real_time()) {
        run.add_notice(is_undo ? "Nothing to undo." : "Nothing to redo.", Style::faint);
    }
    return std::nullopt;
}

std::optional<Request> request_hint(ShownRun& run) {
    run.notices.clear();
    run.add_notice(run.can_hint ? "Looking for a hint…" : "There are no hints here.", Style::faint);
    return run.can_hint ? std::optional{Request{Request::Kind::hint}} : std::nullopt;
}

}  // namespace host::ui::visual
