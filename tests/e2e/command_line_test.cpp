// Help, mistakes, and the commands that only look.
#include "host_test.hpp"

#include <nlohmann/json.hpp>

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class CommandLine : public HostTest {};

TEST_F(CommandLine, TheOverviewGroupsTheCommandsAndBeginsWithThePlayers) {
    const std::string overview = output_of({"--help"});
    EXPECT_THAT(overview, testing::ContainsRegex(" For players\n  play [^\n]*\n  resume [^\n]*\n"
                                                 "  scores .* For authors\n  new .*  test "));
    EXPECT_EQ(output_of({"contest", "--help"}), overview);
}

TEST_F(CommandLine, EveryCommandHasHelpWithExamplesAndIsInTheManual) {
    const std::string overview = output_of({"--help"});
    const std::string manual = read_text(source_folder() / "docs/command-line.md");
    for (const std::string name :
         {"play", "resume", "saves", "replay", "list", "info", "paths", "scores", "export",
          "import", "verify", "new", "check", "simulate", "solve", "test", "merge", "serve"}) {
        EXPECT_THAT(overview, HasSubstr("\n  " + name + ' '));
        const std::string help = output_of({name, "--help"});
        EXPECT_THAT(help, AllOf(testing::StartsWith("Usage: gamehost " + name),
                                HasSubstr("Examples:\n  gamehost " + name)));
        EXPECT_EQ(output_of({"help", name}), help);

        EXPECT_THAT(manual, HasSubstr("gamehost " + name));
        for (const std::string& line : lines_of(help)) {
            if (line.starts_with("  --")) {
                EXPECT_THAT(manual, HasSubstr(line.substr(2, line.find(' ', 2) - 2)));
            }
        }
    }
}

TEST_F(CommandLine, AMistakeIsWrongUsageAndIsNamed) {
    for (const auto& [words, message] : std::vector<std::pair<Words, std::string>>{
             {{"paly", "wtk"}, "Did you mean \"play\"?"},
             {{"play", "erebro"}, "Did you mean \"erebor\"?"},
             {{"play", "wtk", "--sede", "1"}, "Did you mean \"--seed\"?"},
             {{"play", "wtk", "--no-s"}, "gamehost: There is no flag \"--no-s\" for play."},
             {{"info", "chess"}, "To list the games: gamehost list\n"},
             {{"play", "wtk", "--ui", "plian"}, "Did you mean \"plain\"?"},
             {{"play", "wtk", "--set", "enemy_levl=2"}, "Did you mean \"enemy_level\"?"},
             {{"play", "asteroids", "--set", "y=201"}, "0 to 200"},
             {{"play", "wtk", "--seed", "-1"}, "--seed"},
             {{"play", "wtk", "--seed", "18446744073709551616"}, "--seed"},
             {{"play", "wtk", "--name", "--no-store"}, "--name needs a value"},
             {{"play", "wtk", "--name", "A", "--name", "B"}, "--name was given twice"},
             {{"play", "wtk", "--name", "A\tB"}, "tab"},
             {{"play", "wtk", "--name", "A\x1b[2J"}, "control character"},
             {{"play", "wtk", "--name", std::string(65, 'a')}, "64"},
             {{"play", "wtk", "--data-dir", ""}, "--data-dir"},
             {{"play", "wtk", "erebor"}, "\"erebor\" was not expected"},
             {{"play", "wtk", "--scores-file", "."}, "is not one"},
             {{"play", "wtk", "--scores-file", "a", "--record", "a"}, "different files"},
             {{"play"}, "GAME is missing"},
             {{"play", "wtk", "--set", "width"}, "--set takes KEY=VALUE, not \"width\"."},
             {{"list", "--json=yes"}, "--json takes no value"},
             {{"scores", "--json", "--csv"}, "--json"},
             {{"scores", "--top", "0"}, "--top"}}) {
        EXPECT_THAT(error_of(2, words), AllOf(HasSubstr(message), testing::Not(HasSubstr("\x1b"))));
    }
    EXPECT_FALSE(exists(scratch.data().database()));
}

TEST_F(CommandLine, CommonFlagsMayComeBeforeTheCommand) {
    output_of({"--data-dir", "else where", "play", "GridWorld"}, winning_walk);
    EXPECT_EQ(read_text(scratch / "else where/scores/gridworld/scores.txt"), "tester\t11\n");
}

TEST_F(CommandLine, TheListHasEveryBundledGame) {
    const std::string table = output_of({"list"});
    Words ids;
    for (const auto& game : nlohmann::json::parse(output_of({"list", "--json"}))) {
        ids.push_back(game.at("id"));
        EXPECT_THAT(table, HasSubstr(game.at("summary").get<std::string>()));
    }
    EXPECT_EQ(ids, bundled_games());
}

TEST_F(CommandLine, InfoShowsOptionsAndRulesForAnIdOrAPath) {
    const std::string info = output_of({"info", "WTK"});
    EXPECT_THAT(info, AllOf(HasSubstr("player_health"), HasSubstr("default 5"),
                            HasSubstr("Wizard beats Knight")));
    EXPECT_EQ(output_of({"info", built().games() / "wtk.so"}), info);
}

TEST_F(CommandLine, TheDataFolderIsTheFlagElseTheVariableElseTheUsers) {
    Command command = scratch.command({"paths", "--data-dir", "flag"});
    command.environment["XDG_DATA_HOME"] = scratch / "xdg";
    command.environment["HOME"] = scratch / "home";
    EXPECT_THAT(run(command).out, HasSubstr(scratch / "flag/scores.db"));
    command.words.resize(2);
    EXPECT_THAT(run(command).out, HasSubstr(scratch / "data/scores.db"));
    command.environment["GAMEHOST_DATA_DIR"] = "";
    EXPECT_THAT(run(command).out, HasSubstr(scratch / "xdg/gamehost/scores.db"));
    command.environment["XDG_DATA_HOME"] = "";
    EXPECT_THAT(run(command).out, HasSubstr(scratch / "home/.local/share/gamehost/scores.db"));
}

TEST_F(CommandLine, ThePlainMenuPlaysShowsScoresAndExits) {
    const std::string out =
        output_of({}, "play\nGridWorld\n" + winning_walk + "2\ngridworld\nExit\n1\n");
    EXPECT_THAT(out, AllOf(HasSubstr("1.  PLAY\n  2.  SCORES\n  3.  EXIT\n"), HasSubstr("YOU WIN!"),
                           HasSubstr("1  tester     11")));
    EXPECT_THAT(out, testing::EndsWith("Choose (number or word): "));
}

TEST_F(CommandLine, ThePlainMenuAsksAgainAfterAMistakeAndEndsWithItsInput) {
    EXPECT_THAT(output_of({}, "9\nplya\n1\nsnak\n"),
                AllOf(HasSubstr("\"9\" is not on the list"), HasSubstr("Did you mean \"PLAY\"?"),
                      HasSubstr("Did you mean \"snake\"?")));
}

}  // namespace
}  // namespace test
