#include "session/namesake.hpp"

#include "core/unicode.hpp"
#include "platform/file.hpp"

namespace host::session {
namespace {

bool have_same_content(const Path& one, const Path& other) {
    const platform::File first{one, platform::File::Mode::read};
    const platform::File second{other, platform::File::Mode::read};
    return first.size() == second.size() &&
           first.read(0, first.size()) == second.read(0, first.size());
}

}  // namespace

std::optional<std::string> namesake_problem(Session& session, const recording::Header& header) {
    const std::optional<Path>& library = header.local.library;
    if (!library || !platform::stamp_of(*library)) {
        return std::nullopt;
    }
    for (const catalog::Game& game : session.catalog.games()) {
        if (game.about.id == header.game && !have_same_content(game.library, *library)) {
            return safe_line(
                fmt::format("The scores of {} are not stored, since a different library is "
                            "installed as {}: {}.",
                            to_text(*library), header.game, to_text(game.library)));
        }
    }
    return std::nullopt;
}

}  // namespace host::session
