#include "ui/terminal/key_decoder.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace host::ui::terminal {
namespace {

using testing::ElementsAre;

/// The keys in `bytes`, when they come `piece` bytes at a time and then stop.
std::vector<Key> decode(std::string_view bytes, std::size_t piece = 1000) {
    KeyDecoder decoder;
    std::vector<Key> keys;
    for (std::size_t start = 0; start < bytes.size() + piece; start += piece) {
        start < bytes.size() ? decoder.feed(bytes.substr(start, piece)) : decoder.give_up_waiting();
        while (const auto key = decoder.take()) {
            keys.push_back(*key);
        }
    }
    return keys;
}

TEST(KeyDecoder, KnowsEachTerminalsSpellingOfAKey) {
    EXPECT_THAT(decode("\x1b[A\x1bOA\x1b[1;2A"), ElementsAre(Key::up, Key::up, Key::up));
    EXPECT_THAT(decode("\x1b[H\x1bOH\x1b[1~\x1b[7~"),
                ElementsAre(Key::home, Key::home, Key::home, Key::home));
    EXPECT_THAT(decode("\x1bOq\x1bOy\x1bOM\x1b[E"),
                ElementsAre(key_of(U'1'), key_of(U'9'), Key::enter, Key::center));
    EXPECT_THAT(decode("\x7f\b\r\n"), ElementsAre(Key::backspace, Key::backspace, Key::enter));
}

TEST(KeyDecoder, WaitsForTheRestOfAKeyThatComesInPieces) {
    EXPECT_THAT(decode("\x1b[6~山\x1bOD", 1),
                ElementsAre(Key::page_down, key_of(U'山'), Key::left));
}

TEST(KeyDecoder, TakesALoneEscapeForTheEscKey) {
    EXPECT_THAT(decode("\x1b\x1bq\x1b"),
                ElementsAre(Key::escape, Key::escape, key_of(U'q'), Key::escape));
}

TEST(KeyDecoder, DropsUnknownSequencesAndInvalidBytesButNotTheKeysAfterThem) {
    EXPECT_THAT(decode("\x1b[15~a\x1bOPb\x1b[[Ac\xff\xc3z"),
                ElementsAre(key_of(U'a'), key_of(U'b'), key_of(U'c'), key_of(U'z')));
}

}  // namespace
}  // namespace host::ui::terminal
