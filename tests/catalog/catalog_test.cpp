#include "catalog/catalog.hpp"

#include "core/error.hpp"
#include "fixtures/fixtures.hpp"
#include "support/time_limit.hpp"

#include <gmock/gmock.h>

namespace host::catalog {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

class CatalogTest : public testing::Test {
protected:
    /// `name` begins "early/" or "late/".
    Path add(const std::string& name, const std::string& id, std::string_view order = {}) const {
        return test::write_mischief(library(name), order, id);
    }

    [[nodiscard]] Path library(const std::string& name) const {
        return (scratch / name).concat(platform::library_suffix()).make_preferred();
    }

    [[nodiscard]] Catalog catalog(const Path& runner = test::built().runner()) const {
        return {{{scratch / "early"}, {scratch / "late"}}, {runner}, scratch / "cache"};
    }

    /// It throws if it has to load anything.
    [[nodiscard]] Catalog catalog_with_no_runner() const { return catalog(scratch / "no-runner"); }

    [[nodiscard]] Path cache_file() const {
        return std::filesystem::directory_iterator {
            scratch / "cache"
            } -> path();
    }

    static std::vector<std::string> ids_in(const Listing& listing) {
        std::vector<std::string> ids;
        for (const Game& game : listing.games) {
            ids.push_back(game.about.id);
        }
        return ids;
    }

    test::Scratch scratch;
};

TEST_F(CatalogTest, GamesAreListedByIdWhateverTheirFilesAreCalled) {
    add("early/a", "zebra");
    add("late/z", "ant");
    add("late/.half-copied", "hidden");
    test::write_text(scratch / "late/README.txt", "Not a game.");
    const Listing listing = catalog().list();
    EXPECT_THAT(ids_in(listing), ElementsAre("ant", "zebra"));
    EXPECT_THAT(listing.problems, IsEmpty());
}

TEST_F(CatalogTest, ALibraryMayHaveAVersionAtTheEndOfItsNameAndLinksThatLeadToIt) {
    const Path versioned = test::write_mischief(library("late/libmaze").concat(".1.2"), "", "maze");
    test::write_text(scratch / "late/notes.1", "Not a game.");
    EXPECT_EQ(catalog().load("maze").library, versioned);
    create_hard_link(versioned, library("late/libmaze"));
    const Listing listing = catalog().list();
    EXPECT_THAT(ids_in(listing), ElementsAre("maze"));
    EXPECT_THAT(listing.problems, IsEmpty());
}

TEST_F(CatalogTest, AListingNeedNotWaitForASlowLibrary) {
    add("late/slow", "slow", "sleep 1500");
    Catalog live = catalog();
    EXPECT_EQ(live.list_so_far(), (Listing{.loading = 1}));
    EXPECT_THAT(ids_in(live.list()), ElementsAre("slow"));
    EXPECT_EQ(live.list_so_far(), live.list());
}

TEST_F(CatalogTest, AnEarlierFolderWinsAnIdInListsAndInPlay) {
    const Path winner = add("early/other-name", "maze");
    const Path loser = add("late/maze", "maze");
    const Listing listing = catalog().list();
    EXPECT_THAT(listing.games, ElementsAre(Field(&Game::library, winner)));
    EXPECT_THAT(listing.problems, ElementsAre(Field(&Problem::path, loser)));
    EXPECT_EQ(catalog().load("maze").library, winner);
}

TEST_F(CatalogTest, WithinAFolderTheFileThatIsNamedForTheIdWins) {
    add("early/backup", "maze");
    const Path winner = add("early/libmaze", "maze");
    EXPECT_THAT(catalog().list().games, ElementsAre(Field(&Game::library, winner)));
    EXPECT_EQ(catalog().load("maze").library, winner);
}

TEST_F(CatalogTest, ABrokenFileDoesNotHideASoundOneOfItsName) {
    test::write_text(library("early/maze"), "junk");
    const Path sound = add("late/maze", "maze");
    EXPECT_EQ(catalog().load("maze").library, sound);
}

TEST_F(CatalogTest, AGameIsFoundInAnyLetterCaseOrByItsPath) {
    add("late/maze", "maze");
    EXPECT_EQ(catalog().find("MAZE").about.id, "maze");
    EXPECT_EQ(catalog().find(to_text(add("elsewhere/x", "outsider"))).about.id, "outsider");
}

TEST_F(CatalogTest, AMistypedIdGetsTheNearest) {
    add("late/maze", "maze");
    EXPECT_THAT([&] { catalog().find("mazr"); },
                ThrowsMessage<UsageError>(testing::ContainsRegex("Did you mean.*maze")));
    EXPECT_THAT([&] { catalog().find("./maze"); }, ThrowsMessage<UsageError>(HasSubstr("no file")));
}

TEST_F(CatalogTest, MoreGamesThanAreLoadedAtOnceAreAllListed) {
    for (int number = 0; number < 20; ++number) {
        add("late/" + std::to_string(number), "game" + std::to_string(number));
    }
    EXPECT_EQ(catalog().list().games.size(), 20U);
}

TEST_F(CatalogTest, ASecondListingLoadsNothingUntilAFileChanges) {
    add("late/maze", "maze");
    const Listing first = catalog().list();
    EXPECT_EQ(catalog_with_no_runner().list(), first);

    const Path changed = add("late/maze", "other");
    last_write_time(changed, last_write_time(changed) + std::chrono::seconds{2});
    EXPECT_THROW(catalog_with_no_runner().list(), Error);
    EXPECT_THAT(ids_in(catalog().list()), ElementsAre("other"));
}

TEST_F(CatalogTest, AHangAtLoadDelaysOneListingAndNoLaterSearch) {
    const test::TimeLimit limit;
    add("early/stuck", "stuck", "sleep");
    add("late/maze", "maze");
    const Listing first = catalog().list();
    EXPECT_THAT(first.problems,
                ElementsAre(Field(&Problem::message, HasSubstr("did not return within 1 second"))));
    EXPECT_EQ(catalog_with_no_runner().list(), first);
    EXPECT_EQ(catalog_with_no_runner().find("maze").about.id, "maze");
}

TEST_F(CatalogTest, OtherFailuresAreTriedAgain) {
    add("late/maze", "maze", "abi 2");
    EXPECT_EQ(catalog().list().problems.size(), 1U);
    EXPECT_THROW(catalog_with_no_runner().list(), Error);
}

TEST_F(CatalogTest, ADamagedCacheIsIgnoredAndMended) {
    add("late/maze", "maze");
    const Listing first = catalog().list();
    const std::string sound = test::read_text(cache_file());
    std::string altered = sound;
    altered[altered.find("Mischief")] = 'X';
    for (const std::string& damaged : {altered, sound.substr(0, sound.size() / 2), {}}) {
        test::write_text(cache_file(), damaged);
        EXPECT_EQ(catalog().list(), first);
        EXPECT_EQ(test::read_text(cache_file()), sound);
    }
}

TEST_F(CatalogTest, ACacheThatCannotBeWrittenIsNoError) {
    add("late/maze", "maze");
    test::write_text(scratch / "cache", "a file in the folder's place");
    EXPECT_THAT(ids_in(catalog().list()), ElementsAre("maze"));
}

TEST_F(CatalogTest, AMissingFolderIsAProblemOnlyIfItWasGivenOnTheCommandLine) {
    EXPECT_THAT(catalog().list().problems, IsEmpty());
    Catalog given{{{scratch / "typo", Folder::Origin::given}}, {}, std::nullopt};
    EXPECT_THAT(given.list().problems, ElementsAre(Field(&Problem::path, scratch / "typo")));
}

TEST_F(CatalogTest, FoldersAreSearchedFromTheCommandLinesToTheInstalledOnceEach) {
    const Path given = add("early/maze", "maze").parent_path();
    const std::vector<Folder> folders = search_path({given, given}, scratch.data(), test::built());
    ASSERT_GE(folders.size(), 3U);
    EXPECT_EQ(folders.front().path, given);
    EXPECT_NE(folders[1].path, given);
    EXPECT_EQ(folders.rbegin()[1].path, scratch.data().plugins());
    EXPECT_EQ(folders.back().path, test::built().games());
}

}  // namespace
}  // namespace host::catalog
