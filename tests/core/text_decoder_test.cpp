#include "core/text_decoder.hpp"

#include <gmock/gmock.h>

namespace {

using namespace std::string_literals;

std::string decode_bytewise(const std::string& bytes) {
    host::TextDecoder decoder;
    std::string text;
    for (const char byte : bytes) {
        text += decoder.feed({&byte, 1});
    }
    return text + decoder.finish();
}

TEST(TextDecoder, EveryWayOfSavingGivesTheSameTextHoweverItArrives) {
    for (const std::string& bytes : {"é\n🐉\n"s, "é\r\n🐉\r\n"s, "é\r🐉\r"s, "\xEF\xBB\xBFé\r\n🐉\n"s,
                                     "\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\x09\xDC\n\0"s,
                                     "\xFE\xFF\0\xE9\0\n\xD8\x3D\xDC\x09\0\n"s}) {
        EXPECT_EQ(host::decode_text(bytes), "é\n🐉\n");
        EXPECT_EQ(decode_bytewise(bytes), "é\n🐉\n");
    }
}

TEST(TextDecoder, AShortFirstLineIsNotHeldBack) {
    EXPECT_EQ(host::TextDecoder{}.feed("\n"), "\n");
}

TEST(TextDecoder, ALongTextOfPairsIsDecodedWhole) {
    std::string bytes = "\xFF\xFEx\0"s;
    std::string text = "x";
    for (int count = 0; count < 3000; ++count) {
        bytes += "\x3D\xD8\x09\xDC";
        text += "🐉";
    }
    EXPECT_EQ(host::decode_text(bytes), text);
}

TEST(TextDecoder, BlankLinesSurvive) {
    EXPECT_EQ(host::decode_text("a\r\n\r\n\nb"), "a\n\n\nb");
}

TEST(TextDecoder, BrokenUtf16IsMarked) {
    EXPECT_EQ(host::decode_text("\xFF\xFE\x3D\xD8x\0y"s), "\uFFFDx\uFFFD");
}

}  // namespace
