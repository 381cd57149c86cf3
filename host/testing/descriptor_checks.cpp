// What a descriptor can get wrong and still load.
#include "core/unicode.hpp"
#include "testing/checks.hpp"

#include <gamehost/words.hpp>

#include <set>

namespace host::testing {

void check_text(std::string_view text, std::string_view what) {
    if (text.find("\uFFFD") != std::string_view::npos) {
        throw Problem{fmt::format("There is a control character or invalid UTF-8 in {}.", what),
                      "Keep to UTF-8, and to one line outside the rules. A gh_text's size does not "
                      "count a terminating zero."};
    }
}

namespace {

void check_choice_names(const Option& option) {
    std::set<std::string> seen;
    for (const std::string& choice : option.choices) {
        check_text(choice, "a choice for the option " + option.key);
        if (gamehost::trim(choice) != choice || !seen.insert(gamehost::lowercase(choice)).second) {
            throw Problem{
                fmt::format("The option {} cannot be set to {}.", option.key, in_quotes(choice)),
                "Give its choices names that differ in more than letter case, with no spaces "
                "around them."};
        }
    }
}

}  // namespace

void check_descriptor(GameUnderTest& tested) {
    const About& game = tested.game;
    check_text(game.title, "the title");
    check_text(game.summary, "the summary");
    check_text(game.rules, "the rules");
    check_text(game.version, "the version");
    for (const Option& option : game.options) {
        check_text(option.summary, "the summary of the option " + option.key);
        check_choice_names(option);
    }
    for (const std::string& sample : game.samples) {
        check_text(sample, "a sample");
    }
    if (tested.fresh_runner().about() != game) {
        throw Problem{"The descriptor was not the same in a second process.",
                      "Build it from constants, and keep all that it points to in static storage."};
    }
}

}  // namespace host::testing
