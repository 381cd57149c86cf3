// What `gamehost check` finds wrong with the optional verbs.
#include "search/games.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace {

using nlohmann::json;

json checks_of_heap(std::string_view traits) {
    const test::Scratch scratch;
    test::drop_in_heap(scratch, traits);
    return json::parse(scratch.gamehost({"check", "heap", "--json"}).out).at("checks");
}

TEST(CheckOfVerbs, ASoundGameGetsACheckForEachVerbThatItHas) {
    for (const auto& [traits, expected] :
         {std::pair{"duel hint", "copy choices key hint "}, std::pair{"no-key no-list", "copy "}}) {
        const json checks = checks_of_heap(traits);
        std::string after_purity;
        for (const json& check : checks) {
            EXPECT_EQ(check["result"], "passed") << check;
            after_purity.append(check["name"].get<std::string>()).append(" ");
            if (check["name"] == "purity") {
                after_purity.clear();
            }
        }
        EXPECT_EQ(after_purity, expected);
    }
}

struct FlawedVerb {
    std::string traits;
    std::string check;
    std::string problem;
};

class GameWithAFlawedVerb : public testing::TestWithParam<FlawedVerb> {};

TEST_P(GameWithAFlawedVerb, FailsThatCheckAlone) {
    std::vector<json> failures;
    for (const json& check : checks_of_heap(GetParam().traits)) {
        if (check["result"] == "failed") {
            failures.push_back(check);
        }
    }
    ASSERT_EQ(failures.size(), 1) << json(failures);
    EXPECT_EQ(failures[0]["name"], GetParam().check);
    EXPECT_THAT(failures[0]["problem"].get<std::string>(), testing::HasSubstr(GetParam().problem));
    EXPECT_EQ(failures[0]["recording"].is_string(), GetParam().check != "key");
}

INSTANTIATE_TEST_SUITE_P(
    CheckOfVerbs, GameWithAFlawedVerb,
    testing::ValuesIn(std::vector<FlawedVerb>{
        {"copy-shares", "copy", "After its copy was played, it gave \"Stones: "},
        {"copy-forgets", "copy", "As a copy, it gave \"(score 0, "},
        {"copy-keeps-old", "copy", "As a copy, after the original was played"},
        {"copy-is-missing", "copy", "failed in copy: it made no copy"},
        {"key-forgets-stones", "key", "it has the same key at the start as after "},
        {"duel key-forgets-seat", "key", "it is the first seat's turn in only one of them"},
        {"key-is-huge", "key", "and the limit is 60000"},
        {"lists-refused", "choices",
         "It listed the command \"3\", and then refused it with \"No.\"."},
        {"lists-too-few", "choices", "It left out the command \"3\""},
        {"lists-twice", "choices", "It listed the command \"2\" twice."},
        {"lists-hidden", "choices", "It listed the command \"3\", which its frame does not offer."},
        {"list-aborts", "random-play", "failed in commands: it aborted"},
        {"duel third-seat", "random-play", "failed in turn: it gave 2 as the seat"},
        {"hint-is-refused", "hint", "Its hint was \"9\", which it then refused"},
        {"hint-counts", "hint", "was not the same after hint()"}}),
    [](const auto& flaw) {
        std::string name = flaw.param.traits;
        std::ranges::replace_if(
            name, [](char letter) { return letter < 'a'; }, '_');
        return name;
    });

}  // namespace
