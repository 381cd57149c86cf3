#include "session/saves.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "session/contest_check.hpp"
#include "session/resume.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::session {

SaveSummary summarise_save(Session& session, const recording::SaveFile& save) {
    SaveSummary summary{.run = safe_line(save.run), .game = safe_line(save.game)};
    try {
        Recording read = recording::read_save({save.path, platform::File::Mode::read});
        summary.contest = read.header.contest;
        fill_in_seed(read.header, session.data);
        recording::History history{std::move(read)};
        const Recording& recording = history.recording();
        summary.player = history.player();
        summary.started_at = recording.header.started_at;
        summary.commands = history.turn_count();
        summary.score = recording.result ? recording.result->value : history.score();
        if (!recording::lock_save(save.path)) {
            summary.problem = "It is being played by another gamehost.";
        } else if (recording.has_ended()) {
            summary.problem = "It is over, and its score is waiting to be stored.";
        } else {
            runner::Runner runner = load_saved_game(session, recording.header).runner;
            if (const Option* const level = runner.about().level_option()) {
                summary.level = recording.header.setup.find(level->key);
            }
            summary.score = Run{std::move(runner), std::move(history)}.step().score.value;
        }
    } catch (const recording::BadRecording& bad) {
        summary.problem = safe_line(as_sentence(bad.what()));
    } catch (const std::runtime_error& error) {
        summary.problem = safe_line(as_error(error).what());
    }
    return summary;
}

recording::SaveFile find_save(const Session& session, std::string_view run) {
    const std::string start = gamehost::lowercase(run);
    std::vector<recording::SaveFile> saves = recording::list_saves(session.data.saves());
    if (const auto same = std::ranges::find(saves, run, &recording::SaveFile::run);
        same != saves.end()) {
        return *same;
    }
    std::erase_if(saves, [&](const auto& save) { return !save.run.starts_with(start); });
    if (saves.empty() || start.empty()) {
        throw Error{{AdviceKind::list_saves}, "There is no save of the run {}.", in_quotes(run)};
    }
    if (saves.size() > 1) {
        throw Error{{AdviceKind::list_saves},
                    "{} runs begin with {}. Give more of the one that you mean.",
                    saves.size(),
                    in_quotes(run)};
    }
    return saves.front();
}

void discard_save(const recording::SaveFile& save) {
    const auto lock = recording::lock_save(save.path);
    if (!lock) {
        throw Error{"That run of {} is being played by another gamehost. Leave that first.",
                    safe_line(save.game)};
    }
    recording::remove_save(save.path);
}

}  // namespace host::session
