// A whole user interface: a front end for runs, and the screens before and after them.
#pragma once

#include "core/folders.hpp"
#include "core/model.hpp"
#include "scores/row.hpp"
#include "session/levels.hpp"
#include "session/saves.hpp"
#include "ui/front_end.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace host::ui {

/// The games that the chooser offers, and the libraries that did not load.
struct GameList {
    /// A contest that is open.
    struct Contest {
        std::string name{};
        std::string deadline{};
        std::optional<std::int64_t> max_attempts{};

        bool operator==(const Contest&) const = default;
    };

    struct Game {
        About about{};
        /// It has an unfinished run to continue.
        bool is_saved = false;
        std::vector<Contest> contests{};

        bool operator==(const Game&) const = default;
    };

    /// A library that did not load.
    struct Problem {
        std::string file_name{};
        std::string reason{};

        bool operator==(const Problem&) const = default;
    };

    std::vector<Game> games{};
    std::vector<Problem> problems{};
    /// The folders that were searched.
    std::vector<std::string> folders{};
    /// Whether there is any save, be it of a game that has gone.
    bool has_saves = false;
    /// How many libraries are still being loaded.
    std::size_t loading = 0;

    bool operator==(const GameList&) const = default;
};

struct ChosenOptions {
    Settings settings{};
    /// By the keys of their options.
    std::map<std::string, Path> files{};
};

struct Choice {
    std::string game{};
    /// Continue its latest unfinished run, and ignore `options` and `name`.
    bool resume = false;
    ChosenOptions options{};
    /// With `resume`: this run, and not the latest.
    std::optional<std::string> run{};
    /// The name in the player's settings, if they have one.
    std::optional<std::string> name{};
    /// Play in this contest, or today's daily game. Either has its own options.
    std::string contest{};
    bool is_daily = false;
    session::OpponentChoice opponent{};
};

/// Shows the run behind a stored score, through the interface that calls it, until the viewer
/// leaves. It throws to say why it cannot.
using Replayer = std::function<void(std::int64_t score_id)>;

/// Where a chooser gets its facts. All text is safe to print.
struct ChooserSource {
    /// Waits until every library has been loaded.
    std::function<GameList()> list;
    /// Does not wait for a slow library. It is cheap enough to ask twice a second, which is how a
    /// new one is noticed.
    std::function<GameList()> list_so_far;
    /// A game's ten best scores of each variant, by variant and then by rank. It may throw, and
    /// the message is then shown in their place.
    std::function<std::vector<scores::Row>(const About&)> top_scores;
    /// The player's latest saves, and the removal of one by its run. Both may throw.
    std::function<std::vector<session::SaveSummary>()> saves{};
    std::function<void(const std::string& run)> remove_save{};
    /// The levels that a choice of game, options and name has. It may throw.
    std::function<std::vector<session::ListedLevel>(const Choice&)> levels{};
    Replayer replay{};
    /// How many attempts the player of a choice has started at its contest. It may throw.
    std::function<std::int64_t(const Choice&)> attempts{};
};

/// How a run or a replay ended. Its last step has been shown.
struct Ending {
    /// The host's lines, safe to print: the score and its rank, where it went, or what went wrong.
    std::vector<std::string> lines{};
    /// The game failed, and `lines` say how.
    bool is_fault = false;
    /// The best scores of the run's variant, and the id that this one has if it was stored.
    std::vector<scores::Row> table{};
    std::optional<std::int64_t> score_id{};
    /// Whether to offer another go, and whether leaving leads back to an earlier screen.
    bool can_repeat = true;
    bool has_chooser = false;
    bool has_next_level = false;
    /// For the scores in `table`.
    Replayer replay{};
};

/// What the player chose on the end screen.
enum class EndChoice { again, next_level, step_back, done };

/// Interrupts are caught for as long as one exists, and the terminal is as it was once it is gone.
class Interface : public FrontEnd {
public:
    /// Whether it fills a screen. If so, the host's own messages wait until it is gone.
    [[nodiscard]] virtual bool is_visual() const = 0;

    /// Lets the player pick a game. Empty when they exit, or when the terminal or window has gone.
    virtual std::optional<Choice> choose(const ChooserSource& source) = 0;

    /// Shows how a run ended. It answers `done` at once if nobody is there to ask.
    virtual EndChoice conclude(const Ending& ending) = 0;
};

enum class Kind { automatic, plain, json, terminal, window, screen_reader };

/// `automatic` is the terminal if standard input and output are a capable one, and else plain.
/// `terminal` falls back to plain too, with a note on standard error. A window that cannot be
/// opened throws Error, which says what is missing and what to do.
std::unique_ptr<Interface> open_interface(Kind kind, const Installation& installation);

/// The name in the player's settings, if the interface of this kind would be one that they apply
/// to. It opens nothing.
std::optional<std::string> name_in_settings(Kind kind);

}  // namespace host::ui
