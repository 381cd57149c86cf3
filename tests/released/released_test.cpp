// Runs the cases of every release against today's host and SDK. README.md describes them.
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

namespace test {
namespace {

using nlohmann::json;

constexpr bool has_server = HAS_SERVER != 0;

Path releases_folder() {
    return source_folder() / "tests/released";
}

/// Names such as "1.0.0/cases/list.json".
std::vector<std::string> all_cases() {
    std::vector<std::string> cases;
    for (const Path& file : std::filesystem::recursive_directory_iterator{releases_folder()}) {
        const bool is_route = file.filename().string().starts_with("route_");
        if (file.parent_path().filename() == "cases" && (has_server || !is_route)) {
            cases.push_back(file.lexically_relative(releases_folder()));
        }
    }
    std::ranges::sort(cases);
    return cases;
}

/// What follows the comments and commands at the top of a case.
std::string output_in(std::string text) {
    while (text.starts_with("# ") || text.starts_with("$ ")) {
        text.erase(0, text.find('\n') + 1);
    }
    return text;
}

json values_in(const std::string& text) {
    json values = json::array();
    std::istringstream stream{text};
    while (!(stream >> std::ws).eof()) {
        stream >> values.emplace_back();
    }
    return values;
}

void remove_new_games(json& today, const json& released) {
    std::erase_if(today.get_ref<json::array_t&>(), [&](const json& game) {
        return std::none_of(released.begin(), released.end(),
                            [&](const json& old) { return old.at("id") == game.at("id"); });
    });
}

/// The differences between two values, but for the fields that an object has gained.
json breaking_changes(const json& released, const json& today) {
    json changes = json::diff(released, today);
    std::erase_if(changes.get_ref<json::array_t&>(), [&](const json& change) {
        const json::json_pointer place{change.at("path").get<std::string>()};
        return change.at("op") == "add" && released.at(place.parent_pointer()).is_object();
    });
    return changes;
}

class Case : public testing::TestWithParam<std::string> {};

TEST_P(Case, PrintsWhatItsReleasePrinted) {
    const Path file = releases_folder() / GetParam();
    const std::string release = file.parent_path().parent_path().filename();
    const Scratch scratch;
    Command command = scratch.command({});
    command.words = {releases_folder() / "run_case.sh", file,
                     Path{GAMES_FOLDER} / ("game_" + release + ".so")};
    const Finished finished = run(command);
    ASSERT_EQ(finished.status, 0) << finished;

    const std::string expected = output_in(read_text(file));
    ASSERT_NE(expected, "");
    if (file.extension() == ".json") {
        const json released = values_in(expected);
        json today = values_in(finished.out);
        if (file.stem() == "list" || file.stem() == "route_list") {
            remove_new_games(today.at(0), released.at(0));
        }
        EXPECT_EQ(breaking_changes(released, today).dump(1), "[]") << finished.err;
    } else {
        EXPECT_EQ(finished.out, expected) << finished.err;
    }
}

std::string name_of_case(const testing::TestParamInfo<std::string>& info) {
    std::string name = replaced(info.param, "/cases/", "_");
    std::ranges::replace_if(
        name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Release, Case, testing::ValuesIn(all_cases()), name_of_case);

}  // namespace
}  // namespace test
