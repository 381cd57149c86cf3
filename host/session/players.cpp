#include "session/players.hpp"

#include "core/nearest.hpp"
#include "core/player_name.hpp"
#include "core/unicode.hpp"
#include "recording/history.hpp"
#include "recording/rename.hpp"
#include "recording/saves.hpp"

#include <algorithm>
#include <array>
#include <system_error>

namespace host::session {
namespace {

void find_in_folder(const Path& folder, Player& player) {
    for (const recording::SaveFile& file : recording::list_saves(folder)) {
        try {
            const recording::History history{
                recording::read_save({file.path, platform::File::Mode::read})};
            if (has_name(history.recording(), player.name)) {
                player.files.push_back(
                    {file.path, history.recording().header.run_id, history.player()});
            }
        } catch (const std::runtime_error&) {
            // Nothing shows the name in a file that cannot be read, and nothing can change it.
        }
    }
}

/// Empty for a recording that cannot be read.
std::optional<recording::Recording> try_to_parse(const std::string& text) {
    try {
        return recording::parse_recording(text);
    } catch (const recording::BadRecording&) {
        return std::nullopt;
    }
}

/// A row that was edited by hand may have a name that no recording can hold.
std::string text_renamed(const std::string& text, const std::string& name,
                         const std::string& replacement) {
    const std::optional<recording::Recording> recording = try_to_parse(text);
    return recording ? recording::to_lines(recording::renamed(
                           *recording, name, name_refusal(replacement) ? "player" : replacement))
                     : text;
}

/// Replays the scores in which the game is to be given another name. The game sees nothing else of
/// the change, so no other score needs it.
std::vector<Remark> failing_after_change(Session& session, const Player& player,
                                         const std::optional<std::string>& new_name) {
    const scores::Store store{session.data};
    Verifier verifier{session};
    std::vector<Remark> unverified;
    for (const std::int64_t id : player.stored.recordings) {
        const std::optional<scores::Stored> before = store.find(id);
        if (!before || (!new_name && before->row.player == player.name)) {
            continue;
        }
        const std::string replacement = new_name.value_or(before->row.player);
        scores::Stored after = *before;
        after.row.player = after.row.player == player.name ? replacement : after.row.player;
        after.recording = text_renamed(before->recording, player.name, replacement);
        const std::optional<recording::Recording> recording = try_to_parse(before->recording);
        if (!recording) {
            unverified.push_back({after.row, "its recording cannot be read, and keeps the name"});
        } else if (recording::renamed(*recording, player.name, "").events != recording->events) {
            const Verdict verdict = verifier.check(after);
            if (verdict.kind == Verdict::Kind::verified) {
                continue;
            }
            const bool was_verified = verifier.check(*before).kind == Verdict::Kind::verified;
            unverified.push_back(
                {after.row, (was_verified ? "the game used the name, and " : "") + verdict.reason});
        }
    }
    return unverified;
}

void change_file(const RecordingWithName& file, const std::string& name,
                 const std::optional<std::string>& new_name) {
    std::optional<platform::File> lock = recording::lock_save(file.path);
    if (!lock) {
        throw Error{"{} is being played by another gamehost. Leave that, and do this again.",
                    to_text(file.path)};
    }
    if (!new_name && file.player == name) {
        recording::remove_save(file.path);
        return;
    }
    const std::string text = recording::to_lines(
        recording::renamed(recording::read_save(*lock), name, new_name.value_or(file.player)),
        recording::Purpose::save);
    // The time says which save is the latest. Windows cannot replace a file that is open.
    const auto last_played = std::filesystem::last_write_time(file.path);
    lock.reset();
    platform::replace_file(file.path, text);
    std::filesystem::last_write_time(file.path, last_played);
}

bool has_other_users(const DataFolder& data) {
    return std::ranges::any_of(
        std::array{data.saves(), data.for_server().saves()}, [](const Path& own) {
            std::error_code no_folder;
            return std::any_of(std::filesystem::directory_iterator{own.parent_path(), no_folder},
                               {}, [&](const Path& folder) { return folder != own; });
        });
}

}  // namespace

Player find_player(const Session& session, const std::string& name) {
    Player player{.name = name, .stored = scores::find_in_scores(session.data, name)};
    const scores::Store store{session.data};
    for (const std::int64_t id : player.stored.recordings) {
        if (const auto stored = store.find(id); stored && stored->row.player != name) {
            const std::optional<recording::Recording> recording = try_to_parse(stored->recording);
            player.mentions += recording && has_name(*recording, name) ? 1 : 0;
        }
    }
    find_in_folder(session.data.saves(), player);
    find_in_folder(session.data.for_server().saves(), player);
    find_in_folder(session.data.logs(), player);
    if (player.stored.scores.empty() && player.stored.attempts == 0 &&
        player.stored.text_lines == 0 && !player.stored.is_claimed && player.stored.seats == 0 &&
        player.mentions == 0 && player.files.empty()) {
        throw Error{"There is no player {}.{}", in_quotes(name),
                    did_you_mean(name, scores::player_names(session.data))};
    }
    return player;
}

PlayerChanged change_player(Session& session, const Player& player,
                            const std::optional<std::string>& new_name) {
    PlayerChanged changed{.unverified = failing_after_change(session, player, new_name),
                          .has_other_users = has_other_users(session.data)};
    scores::PlayerChange change{
        .name = player.name,
        .new_name = new_name,
        .edit_recording = [&](const std::string& text, const std::string& replacement) {
            return text_renamed(text, player.name, replacement);
        }};
    for (const RecordingWithName& file : player.files) {
        if (file.player == player.name) {
            change.other_runs.push_back(file.run_id);
        }
    }

    const scores::Store store{session.data};
    const std::map<std::int64_t, std::string> were_past_limit = store.past_limit();
    for (const scores::TextUpdate& update : scores::change_player(session.data, change)) {
        const Error problem{update.advice, "{}", update.problem};
        changed.problems.push_back(problem);
    }
    // Two names that become one have their attempts counted together.
    for (const auto& [id, refusal] : store.past_limit()) {
        if (const auto stored = store.find(id); stored && !were_past_limit.contains(id)) {
            changed.unverified.push_back({stored->row, refusal});
        }
    }
    for (const RecordingWithName& file : player.files) {
        try {
            change_file(file, player.name, new_name);
        } catch (const std::runtime_error& error) {
            changed.problems.push_back(as_error(error));
        }
    }
    return changed;
}

}  // namespace host::session
