#include "cli/session/scoring.hpp"

#include "cli/advice.hpp"
#include "cli/output.hpp"
#include "cli/session/saved_runs.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "play/saves.hpp"
#include "scores/keep.hpp"

#include <algorithm>
#include <utility>

namespace host::cli {
namespace {

using TextState = scores::TextUpdate::State;

/// Whoever makes a second try has come to do something else.
constexpr scores::Patience second_try_patience{500};

scores::Receipt keep_score(const Context& context, const play::Run& run,
                           scores::Patience patience) {
    const play::Recording& recording = run.recording();
    return scores::keep(context.data, run.game(),
                        {.run_id = recording.header.run_id,
                         .player = run.history().player(),
                         .score = run.step().score,
                         .assisted = run.is_assisted(),
                         .played_at = recording.events.back().text,
                         .recording = play::to_lines(recording)},
                        recording.header.local.scores_file, patience);
}

Scored announce(const play::Run& run, const scores::Receipt& receipt) {
    Scored scored{.lines = {fmt::format("{} for {}: rank {} of {}.", describe_score(run),
                                        run.history().player(), receipt.rank, receipt.out_of)},
                  .id = receipt.id};
    const std::string file = to_text(receipt.text.file);
    if (receipt.text.state == TextState::updated) {
        scored.lines.push_back("Written to " + file);
    } else if (receipt.text.state == TextState::holds_better) {
        scored.lines.push_back("The record still stands in " + file);
    } else {
        scored.lines.push_back(with_advice(receipt.text.problem, receipt.text.advice));
        scored.status = Exit::failed;
    }
    return scored;
}

}  // namespace

std::string describe_score(const play::Run& run) {
    const Score& score = run.step().score;
    std::vector<std::string> notes{score.variant, run.is_assisted() ? "assisted" : ""};
    std::erase(notes, "");
    return fmt::format("Score {}{}", score.value,
                       notes.empty() ? "" : " (" + join(notes, ", ") + ")");
}

Scored store_score(const Context& context, const play::Run& run,
                   std::optional<play::Journal> save) {
    Scored scored;
    if (run.step().score.ranked) {
        try {
            scored = announce(run, keep_score(context, run, scores::usual_patience));
        } catch (const std::exception& error) {
            return {{fmt::format("{} for {} was not stored. {}", describe_score(run),
                                 run.history().player(), explain(error)),
                     save ? "It is kept, and will be stored the next time you play."
                          : "It could not be kept for later either."},
                    Exit::failed};
        }
    }
    if (save) {
        play::clear_save(*std::move(save));
    }
    return scored;
}

std::vector<std::string> store_waiting_scores(Context& context) {
    std::vector<play::SaveFile> saves = play::list_saves(context.data.saves());
    std::erase_if(saves, [](const play::SaveFile& save) { return !save.has_ended; });
    std::ranges::reverse(saves);

    std::vector<std::string> lines;
    for (const play::SaveFile& file : saves) {
        std::optional<SavedRun> saved;
        try {
            saved = take_up(context, file.path);
            if (saved && saved->run.step().score.ranked) {
                const Scored scored =
                    announce(saved->run, keep_score(context, saved->run, second_try_patience));
                lines.push_back(fmt::format("From an earlier game of {}: {}",
                                            saved->run.game().title, join(scored.lines, " ")));
            }
            if (saved) {
                play::clear_save(std::move(saved->save));
            }
        } catch (const std::exception& error) {
            lines.push_back("A score is waiting to be stored. " + explain(error));
            if (saved) {
                break;  // The database is at fault, so the rest would fail too.
            }
        }
    }
    return lines;
}

std::vector<scores::Row> top_scores(const Context& context, const scores::Query& query) {
    std::vector<scores::Row> rows = scores::Store{context.data}.top(query);
    for (scores::Row& row : rows) {
        for (std::string* text : {&row.variant, &row.player, &row.outcome, &row.played_at}) {
            *text = safe_line(*text);
        }
        for (Detail& detail : row.details) {
            detail.name = safe_line(detail.name);
        }
    }
    return rows;
}

}  // namespace host::cli
