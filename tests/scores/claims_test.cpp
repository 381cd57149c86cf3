// The server's tables: who has claimed a name, and who has a seat.
#include "scores/claims.hpp"

#include "scores/players.hpp"
#include "scores/score_folder.hpp"
#include "scores/seats.hpp"

namespace host::scores {
namespace {

class Claims : public ScoreFolder {
protected:
    /// "NAME of TOKEN" for the claim that stands after this one is made.
    std::string claim(const std::string& name, const std::string& token) const {
        const std::optional<Claim> standing = add_claim(data, name, token);
        return standing ? standing->name + " of " + standing->token_hash : "refused";
    }

    static SeatedRun run_by(const std::string& id, const std::string& player) {
        return {.run_id = id,
                .game = "darts",
                .started_at = "2026-03-01T14:05:09Z",
                .first = player,
                .awaits_friend = true};
    }

    void expect_nothing_read() const {
        EXPECT_EQ(find_claim(data, "Ann"), std::nullopt);
        EXPECT_THAT(claimed_names(data, "laptop"), IsEmpty());
        EXPECT_EQ(find_run(data, "old"), std::nullopt);
        EXPECT_THAT(runs_of(data, "Ann"), IsEmpty());
    }
};

TEST_F(Claims, ANameBelongsToTheFirstTokenHoweverItIsSpelled) {
    const std::vector<std::pair<std::string, std::string>> spellings{
        {"Ann", "aNN"},
        {"Straße", "STRASSE"},
        {"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"},
        {"Zoë", "ZOE\u0308"},
        {"Bob", "B\u200Bob\u00A0"},
        {"Cy", "Ｃｙ"},
        {"\u1FB4", "\u03B1\u0345\u0301"}};
    for (const auto& [first, second] : spellings) {
        EXPECT_EQ(claim(first, "laptop"), first + " of laptop");
        EXPECT_EQ(claim(second, "phone"), first + " of laptop");
    }
    EXPECT_EQ(claim("Zoe", "phone"), "Zoe of phone");
    EXPECT_EQ(claim("Abe", "phone"), "Abe of phone");
    EXPECT_THAT(claimed_names(data, "phone"), ElementsAre("Zoe", "Abe"));
}

TEST_F(Claims, ATokenAtItsLimitKeepsItsNamesAndGetsNoMore) {
    claim("Ann", "laptop");
    edit(R"(WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 998)
            INSERT INTO claims SELECT n, n, 'laptop', '' FROM each)");
    EXPECT_EQ(claim("Bob", "laptop"), "Bob of laptop");
    EXPECT_EQ(claim("Cy", "laptop"), "refused");
    EXPECT_EQ(claim("Ann", "laptop"), "Ann of laptop");
    EXPECT_EQ(claim("Cy", "phone"), "Cy of phone");
}

TEST_F(Claims, AFreedNameGoesToTheNextTokenWithItsSeats) {
    claim("Ann", "laptop");
    add_run(data, run_by("one", "Ann"));
    EXPECT_THAT(error_of([&] { remove_claim(data, "Anne"); }), HasSubstr("Did you mean \"Ann\"?"));
    EXPECT_EQ(remove_claim(data, "ANN"), "Ann");
    EXPECT_EQ(claim("Ann", "phone"), "Ann of phone");
    EXPECT_THAT(runs_of(data, "Ann"), ElementsAre(run_by("one", "Ann")));
}

TEST_F(Claims, ReadingNeitherCreatesNorMigratesADatabase) {
    expect_nothing_read();
    EXPECT_EQ(score_of_run(data, "old"), std::nullopt);
    EXPECT_TRUE(data.is_missing());

    make_first_schema();
    const std::string before = test::read_text(data.database());
    expect_nothing_read();
    EXPECT_EQ(score_of_run(data, "old"), 300);
    EXPECT_TRUE(test::read_text(data.database()) == before);
    EXPECT_EQ(claim("Ann", "laptop"), "Ann of laptop");
}

TEST_F(Claims, OnlyOneFriendGetsTheSecondSeat) {
    SeatedRun shared = run_by("shared", "Ann");
    SeatedRun alone = run_by("alone", "Bob");
    alone.contest = "cup";
    alone.awaits_friend = false;
    add_run(data, shared);
    add_run(data, alone);
    EXPECT_FALSE(take_second_seat(data, "alone", "Cy"));
    EXPECT_FALSE(take_second_seat(data, "unknown", "Cy"));
    EXPECT_TRUE(take_second_seat(data, "shared", "Bob"));
    EXPECT_FALSE(take_second_seat(data, "shared", "Cy"));

    shared.second = "Bob";
    shared.awaits_friend = false;
    EXPECT_THAT(runs_of(data, "Bob"), ElementsAre(alone, shared));
    remove_run(data, "alone");
    EXPECT_EQ(find_run(data, "alone"), std::nullopt);
    EXPECT_EQ(find_run(data, "shared"), shared);
}

TEST_F(Claims, ARenameTakesTheClaimAlongUnlessTheNewNameHasOne) {
    claim("ann", "laptop");
    claim("Bob", "phone");
    for (const auto& [name, new_name] : {std::pair{"ann", "Ann"}, {"Ann", "Ann"}, {"Ann", "Cy"}}) {
        change_player(data, {.name = name, .new_name = new_name});
        EXPECT_THAT(claimed_names(data, "laptop"), ElementsAre(new_name));
    }
    EXPECT_EQ(claim("CY", "tablet"), "Cy of laptop");
    change_player(data, {.name = "Cy", .new_name = "Bob"});
    EXPECT_THAT(select("SELECT name, token_hash FROM claims", 2), ElementsAre("Bob|phone"));
}

TEST_F(Claims, SeatsFollowARenameAndAreGivenUpByARemoval) {
    add_run(data, run_by("own", "Rude"));
    add_run(data, run_by("joined", "Ann"));
    take_second_seat(data, "joined", "Rude");
    change_player(data, {.name = "Rude", .new_name = "Rudy"});
    EXPECT_THAT(runs_of(data, "Rude"), IsEmpty());
    EXPECT_EQ(find_in_scores(data, "Rudy").seats, 2);

    change_player(data, {.name = "Rudy"});
    EXPECT_EQ(find_run(data, "own"), std::nullopt);
    EXPECT_EQ(find_run(data, "joined"), run_by("joined", "Ann"));
}

}  // namespace
}  // namespace host::scores
