// Short random games with other setups: options at their bounds, other levels, and odd files.
#include "testing/checks.hpp"

#include <gamehost/random.hpp>

#include <algorithm>
#include <set>

namespace host::testing {
namespace {

/// Each option at each bound, or with each choice, and then all of them at one bound together.
std::vector<Settings> settings_at_bounds(const GameUnderTest& tested) {
    const Settings usual = tested.setup(0).options;
    std::vector<Settings> found;
    std::set<Settings> seen{usual};
    const auto add = [&](const Settings& settings) {
        if (seen.insert(settings).second) {
            found.push_back(settings);
        }
    };
    Settings least = usual;
    Settings most = usual;
    for (const Option& option : tested.game.options) {
        if (option.kind == OptionKind::file || option.kind == OptionKind::level) {
            continue;
        }
        std::set<std::int64_t> values{option.minimum, option.maximum};
        for (std::int64_t choice = 1; choice < option.maximum && option.kind == OptionKind::choice;
             ++choice) {
            values.insert(choice);
        }
        for (const std::int64_t value : values) {
            Settings settings = usual;
            settings[option.key] = value;
            add(settings);
        }
        least[option.key] = option.minimum;
        most[option.key] = option.maximum;
    }
    add(least);
    add(most);
    return found;
}

/// What a player may name by mistake, and the file that was `given`, if any, as it may be damaged.
std::vector<std::string> odd_files(std::string_view given) {
    std::string noise(4'096, '\0');
    gamehost::Random random{1};
    std::ranges::generate(noise, [&] { return static_cast<char>(random.next()); });
    std::vector<std::string> files{"", "\n", "\xef\xbb\xbfSome notes\r\n\r\n1, 2, -3\r\n", noise,
                                   std::string(limits::option_file_bytes, '9')};
    if (!given.empty()) {
        files.emplace_back(given.substr(0, given.size() / 2));
    }
    return files;
}

class SetupTrials {
public:
    explicit SetupTrials(GameUnderTest& tested) : tested_{tested}, runner_{tested.fresh_runner()} {}

    /// Plays a few turns, with a seed of its own.
    void play(Setup setup) {
        constexpr std::size_t most_steps = 20;
        if (!tested_.has_time()) {
            return;
        }
        setup.seed = tested_.setup(games_++).seed;
        tested_.branch(runner_, {std::move(setup)}, [&](Playout& playout) {
            playout.play_at_random([&] { return tested_.played.steps() >= most_steps; });
            check_score(tested_.game, playout);
        });
    }

    /// Plays some of the levels that `setup` offers or, if the game has no levels, just `setup`.
    void play_levels(Setup setup, std::size_t most_levels) {
        const Option* option = tested_.game.level_option();
        if (option == nullptr) {
            play(std::move(setup));
            return;
        }
        for (const std::size_t index : spread(count_levels(setup), most_levels)) {
            setup.options[option->key] = static_cast<std::int64_t>(index) + 1;
            play(setup);
        }
    }

    void close() { runner_.close(); }

private:
    std::size_t count_levels(const Setup& setup) {
        tested_.played = {setup};
        try {
            return runner_.levels(setup).size();
        } catch (const runner::BadSetup&) {
            return 0;
        }
    }

    GameUnderTest& tested_;
    runner::Runner runner_;
    std::uint64_t games_ = 0;
};

}  // namespace

void check_options(GameUnderTest& tested) {
    const Setup usual = tested.setup(0);
    SetupTrials trials{tested};
    for (Settings& settings : settings_at_bounds(tested)) {
        trials.play({0, std::move(settings), usual.files});
    }
    if (tested.game.level_option() != nullptr) {
        trials.play_levels(usual, 32);
    }
    for (const Option& option : tested.game.options) {
        if (option.kind != OptionKind::file) {
            continue;
        }
        for (std::string& file : odd_files(usual.file(option.key).value_or(""))) {
            Setup setup = usual;
            setup.files[option.key] = std::move(file);
            trials.play_levels(std::move(setup), 2);
        }
    }
    trials.close();
}

}  // namespace host::testing
