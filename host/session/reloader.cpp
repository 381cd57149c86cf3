#include "session/reloader.hpp"

#include "core/options.hpp"
#include "core/unicode.hpp"
#include "platform/library_copy.hpp"
#include "runner/library/inspect.hpp"
#include "session/seats.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace host::session {
namespace {

void run_own_ticks(Run& run) {
    run.runner().stepper().run_due_ticks(runner::Timer::running,
                                         [&] { run.apply({RecordedEvent::Kind::ticks}); });
}

/// New rules may ask for more or fewer ticks than the old, so only a timer's are copied.
void repeat(const runner::Move& move, Run& run) {
    if (move.kind == runner::Move::Kind::command) {
        run_own_ticks(run);
        if (!run.is_over()) {
            run.answer(move.text);
        }
    } else if (run.game().is_real_time()) {
        for (std::uint32_t tick = 0; tick < move.count && !run.is_over(); ++tick) {
            run.apply({RecordedEvent::Kind::ticks});
        }
    }
}

/// Gives `run` the moves of an older build. If they now end the game, it stops a turn short of that
/// and returns false.
bool carry_over(const recording::History& older, Run& run) {
    for (std::size_t index = 0; index < older.move_count(); ++index) {
        repeat(to_move(older.move(index)), run);
    }
    run_own_ticks(run);
    if (!run.is_over()) {
        return true;
    }
    if (!run.history().can_undo()) {
        throw Error{"It is over before the first command."};
    }
    run.apply({RecordedEvent::Kind::undo});
    return false;
}

}  // namespace

Reloader::Reloader(runner::Launch launch, Path library, std::vector<std::string> assignments)
    : launch_{std::move(launch)},
      library_{std::move(library)},
      assignments_{std::move(assignments)},
      tried_{platform::stamp_of(library_)},
      tried_files_{stamp_files()} {}

std::vector<std::optional<platform::FileStamp>> Reloader::stamp_files() const {
    std::vector<std::optional<platform::FileStamp>> stamps;
    for (const std::string& assignment : assignments_) {
        const Path file = to_path(assignment.substr(assignment.find('=') + 1));
        std::error_code unknown;
        stamps.push_back(is_regular_file(file, unknown) ? platform::stamp_of(file) : std::nullopt);
    }
    return stamps;
}

bool Reloader::has_changed() const {
    // A linker removes the old file, creates an empty one, and takes its time to fill that.
    const auto stamp = platform::stamp_of(library_);
    if (stamp == tried_) {
        return stamp_files() != tried_files_;
    }
    if (!stamp || stamp->size == 0 || platform::is_being_written(library_)) {
        return false;
    }
    // Not every writer shows, so a file that is not whole is reported only once it has stayed so.
    constexpr std::chrono::seconds writing_pause{2};
    std::error_code gone;
    return !runner::inspect_library(library_, launch_.program) ||
           (last_write_time(library_, gone) < std::chrono::file_clock::now() - writing_pause &&
            !gone);
}

Reloader::Result Reloader::reload(Run& run) {
    tried_ = platform::stamp_of(library_);
    tried_files_ = stamp_files();
    try {
        runner::Runner runner{launch_, library_};
        recording::Header header = run.recording().header;
        header.game = runner.about().id;
        header.rules_version = runner.about().rules_version;
        header.undo_is_free = runner.about().undo == Undo::free;
        header.opponent = opponent_for(runner.about(), computer_can_play(runner.about())
                                                           ? choice_of(header.opponent)
                                                           : OpponentChoice{});
        Setup setup = parse_setup_again(runner.about(), assignments_, header.setup.files);
        setup.seed = header.setup.seed;
        header.setup = std::move(setup);
        Recording start{std::move(header)};
        std::ranges::copy_if(
            run.recording().events, std::back_inserter(start.events),
            [](const RecordedEvent& event) { return event.kind == RecordedEvent::Kind::assist; });
        Run reloaded{std::move(runner), std::move(start)};
        const bool is_whole = carry_over(run.history(), reloaded);
        run = std::move(reloaded);
        return {true,
                safe_line(fmt::format(
                    "Reloaded {}.{}", to_text(library_.filename()),
                    is_whole ? "" : " Your moves now end the game, so it stops just before."))};
    } catch (const RefusedSetup& refused) {
        return {false, fmt::format("The game was not reloaded. {}", refused.cause.what())};
    } catch (const Error& error) {
        return {false, safe_prose(fmt::format("The new build was not loaded. {}", error.what()))};
    }
}

}  // namespace host::session
