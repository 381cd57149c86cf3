#include "ui/terminal/key_decoder.hpp"

#include "core/limits.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace host::ui::terminal {
namespace {

using testing::ElementsAre;

using visual::InputEvent;

/// The events in `bytes`, when they come `piece` bytes at a time and then stop.
std::vector<InputEvent> events_in(std::string_view bytes, std::size_t piece) {
    KeyDecoder decoder{std::chrono::milliseconds{1}};
    std::vector<InputEvent> events;
    for (std::size_t start = 0; start < bytes.size() + piece; start += piece) {
        start < bytes.size() ? decoder.feed(bytes.substr(start, piece)) : decoder.give_up_waiting();
        while (const auto event = decoder.take()) {
            events.push_back(*event);
        }
    }
    return events;
}

std::vector<Key> decode(std::string_view bytes, std::size_t piece = 1000) {
    std::vector<Key> keys;
    for (const InputEvent& event : events_in(bytes, piece)) {
        keys.push_back(event.key);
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
    EXPECT_THAT(decode("q\x1b"), ElementsAre(key_of(U'q'), Key::escape));
    EXPECT_THAT(decode("\x1b\x1b\x1b"), ElementsAre(Key::escape, Key::escape, Key::escape));
}

TEST(KeyDecoder, DropsAnAltChordHoweverItIsSpelledAndCutUp) {
    for (const std::string chord :
         {"e", "Q", "ж", "\r", "\x7f", "]", "\x1b[A", "\x1bOA", "[1;3A", "[1;9B", "[5;7~"}) {
        for (const std::size_t piece : {1U, 2U, 99U}) {
            EXPECT_THAT(decode("\x1b" + chord + "z", piece), ElementsAre(key_of(U'z'))) << chord;
        }
    }
    EXPECT_THAT(decode("\x1b[\x1b[A"), ElementsAre(Key::up));
}

TEST(KeyDecoder, ReadsTheMouseInEitherEncodingHoweverItIsCutUp) {
    using Kind = InputEvent::Kind;
    const auto at = [](Kind kind, double x, double y) {
        return InputEvent{.kind = kind, .position = {x, y}};
    };
    for (const std::size_t piece : {1U, 4U, 1000U}) {
        EXPECT_THAT(
            events_in("\x1b[<0;300;2M\x1b[<0;300;2m\x1b[<16;1;1M\x1b[<65;1;1M\x1b[<1;1;1M"
                      "\x1b\x1b[M\"\xe9!\x1b[M#nn\x1b[<0;0;99999999999Mx",
                      piece),
            ElementsAre(at(Kind::click, 299.5, 1.5), at(Kind::second_click, 0.5, 0.5),
                        at(Kind::wheel_down, 0.5, 0.5), InputEvent{Kind::key, Key::escape},
                        at(Kind::second_click, 200.5, 0.5), InputEvent{Kind::key, key_of(U'x')}));
    }
}

TEST(KeyDecoder, APasteIsOneEventHoweverItIsCutUp) {
    const std::string text = "q\r\x1b[A山\x1b[20";
    for (std::size_t piece = 1; piece < 30; ++piece) {
        EXPECT_THAT(events_in("\x1b[200~" + text + "\x1b[201~z", piece),
                    ElementsAre(InputEvent{.kind = InputEvent::Kind::paste, .text = text},
                                InputEvent{InputEvent::Kind::key, key_of(U'z')}));
    }
}

TEST(KeyDecoder, APasteThatIsHugeAndNeverEndsIsBoundedAndMakesNoKeys) {
    const auto events = events_in("\x1b[200~" + std::string(4 * limits::command_bytes, 'q'), 4096);
    ASSERT_EQ(events.size(), 1);
    EXPECT_EQ(events.front().text.size(), limits::command_bytes + 1);
}

TEST(KeyDecoder, DropsUnknownSequencesAndInvalidBytesButNotTheKeysAfterThem) {
    EXPECT_THAT(decode("\x1b[15~a\x1bOPb\x1b[[Ac\xff\xc3z"),
                ElementsAre(key_of(U'a'), key_of(U'b'), key_of(U'c'), key_of(U'z')));
}

}  // namespace
}  // namespace host::ui::terminal
