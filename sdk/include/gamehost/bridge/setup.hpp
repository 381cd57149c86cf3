// The host's side of a setup: handing one to a game, and asking for its levels.
#pragma once

#include "../game.hpp"
#include "../gamehost.h"
#include "import.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gamehost::bridge {

/// A game called gh_host.fail(), as the C++ layer does for an exception. The message is the game's.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A gh_host, and what a game has reported through it.
class HostServices {
public:
    HostServices() = default;
    // The game keeps the address of `host_`.
    HostServices(const HostServices&) = delete;
    HostServices& operator=(const HostServices&) = delete;
    HostServices(HostServices&&) = delete;
    HostServices& operator=(HostServices&&) = delete;
    ~HostServices() = default;

    [[nodiscard]] const gh_host* get() const { return &host_; }

    /// From now on it is too late to refuse the setup, and doing so is a failure like any other.
    void end_setup() { host_.refuse = report<Failure>; }

    /// Throws Failure or BadSetup.
    void throw_if_failed() const { reported_.throw_if_any(); }

private:
    template <typename Exception>
    static void report(const gh_host* host, gh_text why) {
        static_cast<HostServices*>(host->context)->reported_.keep([&] {
            throw Exception{Importer{"failure message", copy_unchanged}.prose(why)};
        });
    }

    gh_host host_{sizeof(gh_host), this, report<Failure>, report<v1_1::BadSetup>};
    DeferredError reported_;
};

/// A Setup as a gh_setup, in which options that were left out have their defaults. It points into
/// the Setup, and into itself.
class SetupView {
public:
    SetupView(const About& about, const Setup& given, const HostServices& host) {
        for (const Option& option : about.options) {
            const auto file = given.file(option.key);
            const auto number = given.find(option.key);
            const auto value = number ? number : option.default_value;
            settings_.push_back({value.value_or(0), value || file ? 1U : 0U});
            files_.push_back(file ? gh_bytes{file->data(), file->size()} : gh_bytes{"", 0});
        }
        setup = {sizeof setup,     given.seed, static_cast<std::uint32_t>(settings_.size()),
                 settings_.data(), host.get(), files_.data()};
    }

    gh_setup setup{};

private:
    std::vector<gh_setting> settings_;
    std::vector<gh_bytes> files_;
};

/// The levels that `setup` offers, which are none for a game that has no levels. Throws Failure,
/// Breach or BadSetup.
inline std::vector<v1_1::Level> list_levels(const Descriptor& descriptor, const Setup& setup) {
    return import_levels(copy_unchanged, [&](const gh_level_list& list) {
        if (descriptor.verbs.levels != nullptr) {
            HostServices host;  // NOLINT(misc-const-correctness): the game writes to it.
            const SetupView view{descriptor.about, setup, host};
            descriptor.verbs.levels(&view.setup, &list);
            host.throw_if_failed();
        }
    });
}

/// The number of the level that `setup` picks, for a game that has levels.
inline std::int64_t level_of(const About& game, const Setup& setup) {
    return setup.find(game.level_option()->key).value_or(1);
}

/// Why level `number` cannot be played, as a sentence. Empty if it can.
inline std::string why_unplayable(const std::vector<v1_1::Level>& levels, std::int64_t number) {
    if (levels.empty()) {
        return "There are no levels to play.";
    }
    if (number < 1 || number > std::ssize(levels)) {
        return "There is no level " + std::to_string(number) + ": the last is level " +
               std::to_string(levels.size()) + ".";
    }
    const std::string& problem = levels[static_cast<std::size_t>(number - 1)].problem;
    return problem.empty()
               ? ""
               : "Level " + std::to_string(number) + " cannot be played: " + problem + ".";
}

}  // namespace gamehost::bridge
