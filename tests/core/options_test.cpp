#include "core/options.hpp"

#include "core/error.hpp"

#include <gmock/gmock.h>

namespace {

using host::OptionKind;
using host::Settings;

host::About maze() {
    return {
        .id = "maze",
        .options = {{.key = "width", .minimum = 2, .maximum = 9, .default_value = 5},
                    {.key = "dark", .kind = OptionKind::on_off, .maximum = 1, .default_value = 0},
                    {.key = "level",
                     .kind = OptionKind::choice,
                     .maximum = 2,
                     .choices = {"Easy", "Fair", "Hard"}}}};
}

std::string refusal_of(const std::string& assignment) {
    try {
        host::parse_setup(maze(), {assignment});
    } catch (const host::UsageError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Options, OneWithNoDefaultStaysUnset) {
    EXPECT_EQ(host::parse_setup(maze(), {}).options, (Settings{{"width", 5}, {"dark", 0}}));
}

TEST(Options, CaseAndSpacesDoNotMatter) {
    EXPECT_EQ(host::parse_setup(maze(), {" WIDTH = 9", "dark=Yes", "level=hard"}).options,
              (Settings{{"width", 9}, {"dark", 1}, {"level", 2}}));
}

TEST(Options, ARefusalSaysWhatWouldDo) {
    EXPECT_EQ(refusal_of("width=10"),
              "The option width takes a whole number from 2 to 9, not \"10\".");
    EXPECT_EQ(refusal_of("dark=dim"), "The option dark takes on or off, not \"dim\".");
    EXPECT_EQ(refusal_of("level=1"), "The option level takes Easy, Fair or Hard, not \"1\".");
    EXPECT_EQ(refusal_of("width"), "An option is set as KEY=VALUE, not \"width\".");
    EXPECT_THAT(refusal_of("widht=3"), testing::HasSubstr("Did you mean \"width\"?"));
}

TEST(Options, SettingsFitOnlyWithKnownKeysInRange) {
    EXPECT_TRUE(host::settings_fit(maze(), {{"width", 2}}));
    EXPECT_FALSE(host::settings_fit(maze(), {{"width", 1}}));
    EXPECT_FALSE(host::settings_fit(maze(), {{"height", 2}}));
}

}  // namespace
