#include "score_folder.hpp"

#include <map>

namespace host::scores {
namespace {

using ExampleQueries = ScoreFolder;

TEST_F(ExampleQueries, EachGivesTheAnswerThatItsCommentPromises) {
    const About gridworld{.id = "gridworld", .score_order = ScoreOrder::low_wins};
    const About erebor{.id = "erebor"};
    finish(gridworld, "Ann", 15);
    finish(gridworld, "Ann", 13);
    Result assisted = run_of("Bob", 11);
    assisted.row.assisted = true;
    store(gridworld, assisted);
    finish(erebor, "Ann", 9, {{"hit_points", 20}});
    finish(erebor, "Bob", 4, {{"hit_points", 2}});

    struct Answer {
        int columns;
        std::vector<std::string> rows;
    };
    const std::map<std::string, Answer> answers{
        {"champions.sql", {4, {"erebor||Ann|9", "gridworld||Bob|11"}}},
        {"games_per_day.sql", {3, {"2026-03-01|5|5"}}},
        {"narrow_escapes.sql", {3, {"Bob|4|2", "Ann|9|20"}}},
        {"personal_bests.sql", {5, {"Ann|erebor||1|9", "Ann|gridworld||2|13", "Bob|erebor||2|4"}}},
        {"top_ten.sql", {3, {"1|Bob|11", "2|Ann|13", "3|Ann|15"}}},
    };
    std::size_t queries = 0;
    for (const Path& file :
         std::filesystem::directory_iterator{test::source_folder() / "db" / "queries"}) {
        const Answer& answer = answers.at(to_text(file.filename()));
        EXPECT_EQ(select(test::read_text(file), answer.columns), answer.rows) << file;
        ++queries;
    }
    EXPECT_EQ(queries, answers.size());
}

}  // namespace
}  // namespace host::scores
