#include <gmock/gmock.h>
#include <gamehost/board.hpp>
#include <gamehost/bridge/import_search.hpp>
#include <gamehost/random.hpp>
#include <gamehost/search.hpp>

#include <array>
#include <map>
#include <set>

namespace {

template <typename... Values>
std::string key_of(const Values&... values) {
    std::string room;
    return std::string{gamehost::bridge::import_bytes(
        room, 1000, "its key",
        [&](gh_buffer& buffer) { gamehost::v1_1::Key{buffer}.add(values...); })};
}

TEST(Key, ValuesThatWouldRunTogetherHaveDifferentKeys) {
    using Lists = std::vector<std::vector<int>>;
    const std::string text(600, '\xff');
    std::set<std::string> keys;
    for (std::size_t cut = 0; cut <= text.size(); ++cut) {
        keys.insert(key_of(text.substr(0, cut), text.substr(cut)));
    }
    EXPECT_EQ(keys.size(), text.size() + 1);
    EXPECT_NE(key_of(Lists{{1}, {2, 3}}), key_of(Lists{{1, 2}, {3}}));
    EXPECT_NE(key_of(std::optional{0}, std::optional<int>{}),
              key_of(std::optional<int>{}, std::optional{0}));
}

TEST(Key, EqualValuesHaveEqualKeysWhereverTheyAreKept) {
    const std::string kept = "abc";
    EXPECT_EQ(key_of(std::string_view{kept}), key_of(std::string_view{"abc"}));
    EXPECT_EQ(key_of(gamehost::Random{1}, std::set{1, 2}),
              key_of(gamehost::Random{1}, std::array{1, 2}));
    EXPECT_NE(key_of(gamehost::Random{1}), key_of(gamehost::Random{2}));
}

TEST(Key, ABoardIsItsCellsAndAMapIsItsPairs) {
    gamehost::Board board{2, 1, {U'.'}};
    board.at(1, 0) = {U'$', gamehost::Role::treasure};
    EXPECT_EQ(key_of(board), key_of(std::vector{board.at(0, 0), board.at(1, 0)}));
    EXPECT_EQ(key_of(std::map<std::string, int>{{"oil", 3}}),
              key_of(std::uint8_t{1}, std::string{"oil"}, 3));
}

TEST(Key, OneThatPassesTheLimitIsABreach) {
    EXPECT_EQ(key_of(std::string(996, 'x')).size(), 1000);
    EXPECT_THROW(key_of(std::string(997, 'x')), gamehost::bridge::Breach);
}

}  // namespace
